id: paddle-fluid-removed
area: api
title:
  en: the code uses a paddle.fluid API that the installed Paddle lacks
  zh: 代码用到的 paddle.fluid 接口在当前 Paddle 中不存在
summary:
  en: "`paddle.fluid` is the 1.x API. Much of it was dropped in 2.5, and the whole package in 2.6."
  zh: "`paddle.fluid` 是 1.x 时代的接口，2.5 删除了其中很多成员，2.6 起整个包都已移除。"
match:
  - error: No module named '?(?:paddle\.)?fluid(?:'|\s|$|[^\w.])
  - error: No module named '?paddle\.fluid\.(?:layers|dygraph|contrib|incubate|optimizer|regularizer|clip|nets|metrics|transpiler|initializer|dataloader|io)\b
  - error: module '?paddle'? has no attribute '?fluid\b
  - error: cannot import name '?fluid\b
  - error: module 'paddle\.fluid(?:\.\w+)*' has no attribute
    unless:
      error: paddle\.fluid\.(?:core|libpaddle)|attribute '(?:core|libpaddle)
  - error: cannot import name '?\w+'? from '?paddle\.fluid\b
    unless:
      error: paddle\.fluid\.(?:core|libpaddle)|name '?(?:core|libpaddle|_)
  - error: cannot import name '?_\w+'? from '?paddle\.fluid\b
    paddle: ">=2.5"
  - error: cannot import name '?_\w+'? from '?paddle\.fluid\b
    unless:
      - paddle: <2.5
      - error: paddle\.fluid\.(?:core|libpaddle)
    confidence: possible
causes:
  - en: "`{package}` was written for an older Paddle and still relies on `paddle.fluid`."
    zh: "`{package}` 是针对旧版 Paddle 编写的，仍然依赖 `paddle.fluid`。"
    requires:
      frames: -packages[/\\](?P<package>paddlehub|paddlex|paddleocr|paddleslim|paddlenlp|paddlespeech|paddleseg|paddleclas|paddle2onnx|paddle_serving_\w+|rocketqa|ddparser|ppdet|ppgan|parl|pgl)[/\\]
    unless:
      paddle: <2.5
    fixes:
      - en: Upgrade `{package}` to a release that supports your Paddle version.
        zh: 把 `{package}` 升级到支持当前 Paddle 的版本。
    sources: [PaddlePaddle/Paddle#62967, PaddlePaddle/PaddleNLP#8203]
  - en: The code predates the removal of `paddle.fluid`.
    zh: 代码写于 `paddle.fluid` 被移除之前。
    status: confirmed
    unless:
      - paddle: <2.5
      - python: <3.7
      - error: No module named [a-z]
    fixes:
      - en: To run the code unchanged, install Paddle 2.4.2 (Python 3.10 at most) in a separate environment.
        zh: 如果不想改代码，在单独的环境里安装 Paddle 2.4.2（最高支持 Python 3.10）。
      - en: To stay on this release, port the calls to `paddle.*`, `paddle.nn` and `paddle.static`. Renaming `fluid` to `paddle.base` mends only some imports.
        zh: 如果要继续用当前版本，把相关调用迁移到 `paddle.*`、`paddle.nn` 和 `paddle.static`；只把 `fluid` 改成 `paddle.base` 仅对部分导入有效。
    sources: [PaddlePaddle/Paddle#63317, PaddlePaddle/Paddle#60628, PaddlePaddle/PaddleRec#970]
  - en: The installed Paddle is not the release that the code was written for; the API may have been added later.
    zh: 已安装的 Paddle 与代码要求的版本不一致，该接口可能是后来才加入的。
    when:
      - paddle: <2.5
      - python: <3.7
    unless:
      - paddle: ">=2.5"
      - error: named '?paddle\.fluid(?:'|$)|attribute '?fluid\b
    fixes:
      - en: Install the Paddle version named in the project's README, or check out the project's branch for your version.
        zh: 安装项目 README 要求的 Paddle 版本，或切换到与当前版本对应的项目分支。
    sources: [PaddlePaddle/models#4380]
  - en: "`import paddle` finds something else: a local folder named `paddle`, or the unrelated PyPI package of that name."
    zh: "`import paddle` 导入的不是飞桨，而是本地名为 `paddle` 的目录，或 PyPI 上同名的无关包。"
    requires:
      error: named '?(?:paddle\.)?fluid(?:'|$)|(?:attribute|name) '?fluid\b
    when:
      - paddle: <2.6
      - log: pip3? install paddle(?:\s|$)
    unless:
      paddle: ">=2.6"
    fixes:
      - en: Run `python -c "import paddle; print(paddle.__file__)"`. Rename a folder of yours that it points to; if you ran `pip install paddle`, uninstall that and install `paddlepaddle`.
        zh: 运行 `python -c "import paddle; print(paddle.__file__)"`。如果指向自己的目录，请给目录改名；如果装的是 `pip install paddle`，请卸载后改装 `paddlepaddle`。
    sources: [PaddlePaddle/X2Paddle#589, PaddlePaddle/PaddleOCR#1782]
needs: [paddle]
printed:
  - "ModuleNotFoundError: No module named 'paddle.fluid'"
  - "AttributeError: module 'paddle' has no attribute 'fluid'"
  - "AttributeError: module 'paddle.fluid.layers' has no attribute 'data'"
sources:
  [
    PaddlePaddle/Paddle#62967,
    PaddlePaddle/Paddle#63317,
    PaddlePaddle/Paddle#60628,
    PaddlePaddle/PaddleRec#970,
    PaddlePaddle/X2Paddle#589,
  ]
examples:
  - |
    paddlepaddle 2.6.1
    Traceback (most recent call last):
      File "train.py", line 48, in main
        import paddle.fluid as fluid
    ModuleNotFoundError: No module named 'paddle.fluid'
  - |
    Traceback (most recent call last):
      File "train.py", line 52, in main
        x = fluid.layers.data('x', [13])
    AttributeError: module 'paddle.fluid.layers' has no attribute 'data'
  - |
    Traceback (most recent call last):
      File "train.py", line 61, in main
        from paddle.fluid.initializer import MSRA
    ImportError: cannot import name 'MSRA' from 'paddle.fluid.initializer'
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    ImportError: cannot import name '_switch_declarative_mode_guard_' from 'paddle.fluid.dygraph.base'
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 37, in main
        predictor.start()
    AttributeError: 'paddle.fluid.core_avx.PaddleInferPredictor' object has no attribute 'start'
  - |
    Traceback (most recent call last):
      File "train.py", line 45, in main
        from .core_noavx import *
    ModuleNotFoundError: No module named 'paddle.fluid.core_noavx'
