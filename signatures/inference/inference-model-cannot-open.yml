id: inference-model-cannot-open
area: inference
title:
  en: the model file cannot be opened at that path
  zh: 无法按给定路径打开模型文件
summary:
  - en: Paddle tried to open {path}. A relative path is resolved from the working directory, not from the script.
    zh: Paddle 尝试打开的是 {path}。相对路径以当前工作目录为准，而不是脚本所在的目录。
  - en: A relative path is resolved from the working directory, not from the script.
    zh: 相对路径以当前工作目录为准，而不是脚本所在的目录。
match:
  - error: "Cannot open file (?P<path>[^,]{1,200}), please confirm whether the file is normal"
  - error: 'Cannot open file.*(?:please confirm whether the file is normal|analysis_predictor\.cc|inference[/\\]io\.cc|__model__|\.pdmodel)|is_open\(\).*analysis_predictor\.cc'
  - error: '(?:Load(?:Combine)? operator|OP\(Load(?:Combine)?\)) fails? to open file|Cannot open file .*for load(?:_combine)? op'
  - log: 'fin\.is_open\(\).*analysis_predictor\.cc'
    hasError: false
causes:
  - en: On Windows, Paddle cannot open a path that has Chinese or other non-ASCII characters, which includes the user name in a cache folder.
    zh: 在 Windows 上，Paddle 打不开含中文等非 ASCII 字符的路径，缓存目录里的中文用户名也算。
    status: confirmed
    requires:
      - os: windows
      - error: '[A-Z]:[/\\]'
    unless:
      error: 'open file (?:\./|/)?[\w./-]+(?:,| for)'
    when:
      - error: 'open file [^,]*[^\x00-\x7F][^,]*,'
      - error: "open file [A-Z]:.Users"
      - prose: "中文(?:的)?(?:路径|目录|用户名)"
    fixes:
      - en: Move the model to a folder whose whole path is ASCII, such as `D:\models`, and pass that path.
        zh: 把模型移到纯英文路径下（如 `D:\models`），并显式传入这个路径。
    sources:
      - PaddlePaddle/PaddleOCR#13925
      - PaddlePaddle/PaddleOCR#5574
      - PaddlePaddle/PaddleOCR#8757
  - en: The path is wrong, the model directory was not set, or the download is incomplete.
    zh: 路径有误、没有设置模型目录，或者模型没有下载完整。
    fixes:
      - en: Check that this exact file exists, looking from the directory where the program runs, and pass an absolute path.
        zh: 在程序的运行目录下确认这个文件确实存在，并改用绝对路径。
    sources:
      - PaddlePaddle/PaddleOCR#10818
      - PaddlePaddle/Paddle#19698
  - en: The loader expects the older layout with a `__model__` file, which a `.pdmodel` export does not have.
    zh: 加载方式要求旧格式的 `__model__` 文件，而导出为 `.pdmodel` 的模型里没有它。
    requires:
      error: '[/\\]_*model_*(?:,| at)'
    unless:
      error: "paddlehub"
    fixes:
      - en: If the folder holds `.pdmodel` and `.pdiparams`, pass those two files instead of the folder.
        zh: 如果目录里是 `.pdmodel` 和 `.pdiparams`，请传入这两个文件的路径，而不是目录。
        unless:
          log: "[Ss]erving"
      - en: For Paddle Serving, convert the model first with `python -m paddle_serving_client.convert`.
        zh: 使用 Paddle Serving 时，先用 `python -m paddle_serving_client.convert` 转换模型。
        requires:
          log: "[Ss]erving"
    sources:
      - PaddlePaddle/Serving#1477
  - en: The parameters were saved in one file and are loaded as separate files, or under other names.
    zh: 参数保存在一个合并文件里，加载时却按每个参数一个文件去找，或者参数名对不上。
    status: inferred
    requires:
      error: 'open file \S+\.[wb]_\d'
    fixes:
      - en: If the folder has a single parameter file, name it when loading (`params_filename`). Otherwise check that the weights belong to this network.
        zh: 如果目录里只有一个参数文件，加载时请指定它（`params_filename`）；否则请确认权重与当前网络对应。
  - en: The toolkit calls `Config(directory, prefix)`, which Paddle 2.6 reads as a model file and a parameter file.
    zh: 套件调用了 `Config(目录, 前缀)`，而 Paddle 2.6 会把这两个参数当成模型文件和参数文件。
    requires:
      error: 'Cannot open file [^,]*[/\\][A-Za-z0-9][\w-]*[/\\]?, please'
      log: '[Pp]addle[Cc]las|Config\('
    when:
      paddle: "2.6"
    unless:
      - paddle: <2.6 || >=3
      - error: "model_*,"
    fixes:
      - en: Pass `Config` the full paths of the `.pdmodel` and `.pdiparams` files.
        zh: 给 `Config` 传入 `.pdmodel` 和 `.pdiparams` 的完整路径。
    sources:
      - PaddlePaddle/PaddleClas#3368
  - en: The code looks for a Paddle 3 `.json` model, and the folder may hold a 2.x `.pdmodel`.
    zh: 代码要找的是 Paddle 3 的 `.json` 模型，而目录里可能是 2.x 的 `.pdmodel`。
    status: inferred
    requires:
      error: '\.json,'
    when:
      error: '\.json,'
    fixes:
      - en: If so, load the `.pdmodel` by its full path, or export the model again with Paddle 3.
        zh: 如果是这样，请用完整路径加载 `.pdmodel`，或用 Paddle 3 重新导出模型。
printed:
  - "paddle.fluid.core_avx.EnforceNotMet: Cannot open file model/__model__ at [/home/teamcity/work/ef54dc8a5b211854/paddle/fluid/inference/api/analysis_predictor.cc:639]"
  - "NotFoundError: Cannot open file /inference.pdmodel, please confirm whether the file is normal."
  - 'RuntimeError: (NotFound) Cannot open file C:\Users\中文/.paddleocr/whl\det\ch\ch_PP-OCRv3_det_infer/inference.pdmodel, please confirm whether the file is normal.'
  - '[Hint: Expected static_cast<bool>(fin.is_open()) == true, but received static_cast<bool>(fin.is_open()):0 != true:1.] (at ..\paddle\fluid\inference\api\analysis_predictor.cc:1901)'
sources:
  - PaddlePaddle/PaddleOCR#13925
  - PaddlePaddle/PaddleOCR#5574
  - PaddlePaddle/PaddleOCR#8757
  - PaddlePaddle/PaddleOCR#10818
examples:
  - |
    RuntimeError: (NotFound) Cannot open file C:\Users\小明\.paddleocr\det\inference.pdmodel, please confirm whether the file is normal.
  - |
    paddle.fluid.core_avx.EnforceNotMet: Cannot open file model/__model__ at [/paddle/paddle/fluid/inference/api/analysis_predictor.cc:639]
lookAlikes:
  - |
    ImportError: libGL.so.1: cannot open shared object file: No such file or directory
