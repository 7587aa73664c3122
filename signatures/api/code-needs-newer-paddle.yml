id: code-needs-newer-paddle
area: api
title:
  en: the code needs a newer Paddle
  zh: 代码需要更高版本的 Paddle
summary:
  - en: "{name} was added after the Paddle release that is running. Installing a toolkit does not upgrade Paddle."
    zh: "{name} 是在当前运行的 Paddle 版本之后才加入的；安装套件时不会自动升级 Paddle。"
  - en: Installing a toolkit does not upgrade Paddle.
    zh: 安装套件时不会自动升级 Paddle。
match:
  - error: cannot import name '(?P<name>_legacy_C_ops|_C_ops)' from 'paddle(?:'|$)
  - error: No module named '?(?P<name>paddle\.(?:_legacy_C_ops|_C_ops))(?:['\s]|$)
  - error: declarative\(\) got an unexpected keyword argument '(?P<name>property)'
  - error: (?:__)?init(?:__)?\(\) got an unexpected keyword argument '(?P<name>negative_slope)'
    log: Kaiming|[Pp]addle[Ss]peech
  - error: cannot import name '(?P<name>nn)' from 'paddle\.sparse(?:'|$)
  - error: cannot import name '(?P<name>spectral_norm)' from 'paddle\.nn\.utils(?:'|$)
  - error: cannot import name '(?P<name>_convert_attention_mask)' from 'paddle\.nn\.layer\.transformer(?:'|$)
  - error: No module named '?(?P<name>paddle\.(?:distributed\.fleet\.layers))(?:['\s]|$)
  - error: module 'paddle' has no attribute '(?P<name>is_compiled_with_custom_device)(?:'|\b)
  - error: No module named '?(?P<name>paddle\.(?:nn\.layer\.layers|io\.dataloader|static\.quantization|quantization|nn\.quant\.format))(?:['\s]|$)
  - error: cannot import name '(?P<name>clip_grad_norm_)' from 'paddle\.nn\.utils(?:'|$)
  - error: No module named '?(?P<name>paddle\.(?:base))(?:['\s]|$)
  - error: module 'paddle' has no attribute '(?P<name>base)(?:'|\b)
  - error: cannot import name '(?P<name>base)' from 'paddle(?:'|$)
  - error: (?:declarative|to_static)\(\) got an unexpected keyword argument '(?P<name>full_graph)'
unless:
  - frames: '-packages[/\\]+paddle[/\\].* in [^:\n]*: (?:from|import) .*\z'
  - error: partially initialized
causes:
  - en: Paddle 2.4 has this API, and the installed release is older.
    zh: Paddle 2.4 里有这个接口，而当前安装的版本更早。
    status: suggested
    requires:
      - error: cannot import name '(?P<name>_legacy_C_ops|_C_ops)' from 'paddle(?:'|$)
      - error: No module named '?(?P<name>paddle\.(?:_legacy_C_ops|_C_ops))(?:['\s]|$)
      - error: declarative\(\) got an unexpected keyword argument '(?P<name>property)'
      - error: (?:__)?init(?:__)?\(\) got an unexpected keyword argument '(?P<name>negative_slope)'
        log: Kaiming|[Pp]addle[Ss]peech
      - error: cannot import name '(?P<name>nn)' from 'paddle\.sparse(?:'|$)
      - error: cannot import name '(?P<name>spectral_norm)' from 'paddle\.nn\.utils(?:'|$)
      - error: cannot import name '(?P<name>_convert_attention_mask)' from 'paddle\.nn\.layer\.transformer(?:'|$)
      - error: No module named '?(?P<name>paddle\.(?:distributed\.fleet\.layers))(?:['\s]|$)
    unless:
      paddle: ">=2.4"
    fixes:
      - en: Upgrade to Paddle 2.4, or to the later version that the project asks for.
        zh: 升级到 Paddle 2.4，或项目要求的更高版本。
      - en: To keep your Paddle, use a release of the toolkit from the same time, not its `develop` branch.
        zh: 不想升级 Paddle 的话，请改用同一时期发布的套件版本，不要用 `develop` 分支。
    sources:
      - PaddlePaddle/PaddleSpeech#2512
      - PaddlePaddle/PaddleSlim#1500
  - en: Paddle 2.5 has this API, and the installed release is older.
    zh: Paddle 2.5 里有这个接口，而当前安装的版本更早。
    status: suggested
    requires:
      - error: module 'paddle' has no attribute '(?P<name>is_compiled_with_custom_device)(?:'|\b)
      - error: No module named '?(?P<name>paddle\.(?:nn\.layer\.layers|io\.dataloader|static\.quantization|quantization|nn\.quant\.format))(?:['\s]|$)
      - error: cannot import name '(?P<name>clip_grad_norm_)' from 'paddle\.nn\.utils(?:'|$)
    unless:
      paddle: ">=2.5"
    fixes:
      - en: Upgrade to Paddle 2.5, or to the later version that the project asks for.
        zh: 升级到 Paddle 2.5，或项目要求的更高版本。
      - en: To keep your Paddle, use a release of the toolkit from the same time, not its `develop` branch.
        zh: 不想升级 Paddle 的话，请改用同一时期发布的套件版本，不要用 `develop` 分支。
    sources:
      - PaddlePaddle/Paddle#54785
      - PaddlePaddle/Paddle#53832
      - PaddlePaddle/Paddle#57723
  - en: Paddle 2.6 has this API, and the installed release is older.
    zh: Paddle 2.6 里有这个接口，而当前安装的版本更早。
    status: inferred
    requires:
      - error: No module named '?(?P<name>paddle\.(?:base))(?:['\s]|$)
      - error: module 'paddle' has no attribute '(?P<name>base)(?:'|\b)
      - error: cannot import name '(?P<name>base)' from 'paddle(?:'|$)
      - error: (?:declarative|to_static)\(\) got an unexpected keyword argument '(?P<name>full_graph)'
    unless:
      paddle: ">=2.6"
    fixes:
      - en: Upgrade to Paddle 2.6, or to the later version that the project asks for.
        zh: 升级到 Paddle 2.6，或项目要求的更高版本。
      - en: To keep your Paddle, use a release of the toolkit from the same time, not its `develop` branch.
        zh: 不想升级 Paddle 的话，请改用同一时期发布的套件版本，不要用 `develop` 分支。
    sources:
      - https://github.com/PaddlePaddle/Paddle/pull/58104
      - https://github.com/PaddlePaddle/Paddle/pull/56576
  - en: The version that you state should have it, so the failing Python probably imports an older Paddle.
    zh: 你提到的版本应该有这个接口，报错的 Python 很可能导入了另一个更旧的 Paddle。
    status: inferred
    requires:
      - error: cannot import name '(?P<name>_legacy_C_ops|_C_ops)' from 'paddle(?:'|$)
        paddle: ">=2.4"
      - error: No module named '?(?P<name>paddle\.(?:_legacy_C_ops|_C_ops))(?:['\s]|$)
        paddle: ">=2.4"
      - error: declarative\(\) got an unexpected keyword argument '(?P<name>property)'
        paddle: ">=2.4"
      - error: (?:__)?init(?:__)?\(\) got an unexpected keyword argument '(?P<name>negative_slope)'
        log: Kaiming|[Pp]addle[Ss]peech
        paddle: ">=2.4"
      - error: cannot import name '(?P<name>nn)' from 'paddle\.sparse(?:'|$)
        paddle: ">=2.4"
      - error: cannot import name '(?P<name>spectral_norm)' from 'paddle\.nn\.utils(?:'|$)
        paddle: ">=2.4"
      - error: cannot import name '(?P<name>_convert_attention_mask)' from 'paddle\.nn\.layer\.transformer(?:'|$)
        paddle: ">=2.4"
      - error: No module named '?(?P<name>paddle\.(?:distributed\.fleet\.layers))(?:['\s]|$)
        paddle: ">=2.4"
      - error: module 'paddle' has no attribute '(?P<name>is_compiled_with_custom_device)(?:'|\b)
        paddle: ">=2.5"
      - error: No module named '?(?P<name>paddle\.(?:nn\.layer\.layers|io\.dataloader|static\.quantization|quantization|nn\.quant\.format))(?:['\s]|$)
        paddle: ">=2.5"
      - error: cannot import name '(?P<name>clip_grad_norm_)' from 'paddle\.nn\.utils(?:'|$)
        paddle: ">=2.5"
      - error: No module named '?(?P<name>paddle\.(?:base))(?:['\s]|$)
        paddle: ">=2.6"
      - error: module 'paddle' has no attribute '(?P<name>base)(?:'|\b)
        paddle: ">=2.6"
      - error: cannot import name '(?P<name>base)' from 'paddle(?:'|$)
        paddle: ">=2.6"
      - error: (?:declarative|to_static)\(\) got an unexpected keyword argument '(?P<name>full_graph)'
        paddle: ">=2.6"
    fixes:
      - en: Run `python -c "import paddle; print(paddle.__version__, paddle.__file__)"` with the Python that fails, to see which Paddle it imports.
        zh: 用报错的那个 Python 执行 `python -c "import paddle; print(paddle.__version__, paddle.__file__)"`，确认实际导入的是哪个 Paddle。
    sources:
      - PaddlePaddle/PaddleHelix#333
needs:
  - paddle
printed:
  - "TypeError: declarative() got an unexpected keyword argument 'property'"
  - "ImportError: cannot import name '_legacy_C_ops' from 'paddle'"
sources:
  - PaddlePaddle/PaddleSpeech#2512
  - PaddlePaddle/PaddleSlim#1500
  - PaddlePaddle/Paddle#53832
  - PaddlePaddle/PaddleSpeech#3485
examples:
  - |
    paddlepaddle 2.3.2
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    TypeError: declarative() got an unexpected keyword argument 'property'
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    ModuleNotFoundError: No module named 'paddle.nn.layer.layers'
  - |
    paddlepaddle 2.6.1
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    ImportError: cannot import name '_legacy_C_ops' from 'paddle'
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    TypeError: __init__() got an unexpected keyword argument 'pretrained'
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    ModuleNotFoundError: No module named 'paddle.fluid'
