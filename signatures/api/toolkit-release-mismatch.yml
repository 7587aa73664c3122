id: toolkit-release-mismatch
area: api
title:
  en: the code expects another release of a toolkit
  zh: 代码与已安装的套件版本不匹配
summary:
  - en: "{toolkit} is installed, but this release of it lacks {name}."
    zh: "{toolkit} 已经安装，但这个版本里没有 {name}。"
  - en: The toolkit is installed, but this release of it lacks the name.
    zh: 套件已经安装，但这个版本里没有该接口。
fallback: true
match:
  - error: cannot import name '(?P<name>\w+)' from '(?P<toolkit>paddle(?:nlp|hub|slim|seg|x|speech|audio|ocr|rs|ts|mix|formers)|pp(?:det|cls|diffusers)|pgl)\.[\w.]+'
  - error: No module named '(?P<name>(?P<toolkit>paddle(?:nlp|hub|slim|seg|x|audio|rs|ts|mix)|ppdet|ppcls)\.[\w.]+)'
    unless:
      error: is not a package
  - error: module '(?P<toolkit>paddle(?:nlp|hub|slim|seg|x|speech|audio|ocr|rs|ts|mix|formers)|pp(?:det|cls|diffusers)|pgl)(?:\.\w+)*' has no attribute '(?P<name>\w+)
    confidence: possible
unless:
  error: partially initialized
causes:
  - en: PaddleSlim leaves out its quantisation functions when it cannot use the installed Paddle; see its warning above the traceback.
    zh: PaddleSlim 与当前 Paddle 不兼容时会跳过量化相关的接口，详见报错栈上方的警告。
    status: suggested
    requires:
      log: If you want to use training-aware and post-training quantization
    when:
      log: If you want to use training-aware and post-training quantization
    fixes:
      - en: Install a released Paddle of the same minor version as PaddleSlim.
        zh: 安装与 PaddleSlim 版本号对应的 Paddle 正式版。
    sources:
      - PaddlePaddle/PaddleSlim#1073
  - en: The script, or another toolkit that calls it, comes from a different release than the installed package.
    zh: 脚本（或调用它的另一个套件）与已安装的包不是同一时期的版本。
    status: inferred
    unless:
      log: If you want to use training-aware and post-training quantization
    fixes:
      - en: Compare `python -m pip list` with the requirements of the calling code, and install the {toolkit} release that it names.
        zh: 对照调用方的依赖要求检查 `python -m pip list`，安装它指定的 {toolkit} 版本。
      - en: If the script is from a clone of {toolkit}, check out the tag of the installed version, or install the clone with `python -m pip install -e .`.
        zh: 如果脚本来自 {toolkit} 的源码仓库，请切换到与已安装版本一致的 tag，或用 `python -m pip install -e .` 安装这份源码。
printed: []
sources:
  - PaddlePaddle/PaddleFormers#1201
  - PaddlePaddle/PaddleSpeech#2687
  - PaddlePaddle/PaddleFormers#325
examples:
  - |
    Traceback (most recent call last):
      File "run.py", line 12, in <module>
        from paddleslim.common import load_config
    ImportError: cannot import name 'load_config' from 'paddleslim.common'
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    ModuleNotFoundError: No module named 'paddlenlp'
