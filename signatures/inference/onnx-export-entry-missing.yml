id: onnx-export-entry-missing
area: inference
title:
  en: the imported Paddle2ONNX lacks the function that the caller uses
  zh: 导入的 Paddle2ONNX 缺少调用方所需的函数
summary:
  en: "`paddle.onnx.export` only calls into the separate `paddle2onnx` package, so the two have to fit."
  zh: "`paddle.onnx.export` 只是调用独立的 `paddle2onnx` 包，两者必须配套。"
match:
  - error: module 'paddle2onnx' has no attribute 'dygraph2onnx'
causes:
  - en: A file of yours named `onnx.py` or `paddle2onnx.py` is imported in place of the package.
    zh: 自己的 `onnx.py` 或 `paddle2onnx.py` 文件被当成了同名的包导入。
    status: suggested
    sources:
      - PaddlePaddle/Paddle2ONNX#381
    fixes:
      - en: If you have such a file, rename it.
        zh: 如果有这样的文件，请改名。
  - en: Some Paddle2ONNX releases do not have this function.
    zh: 部分 Paddle2ONNX 版本没有这个函数。
    status: suggested
    sources:
      - PaddlePaddle/Paddle2ONNX#1302
    fixes:
      - en: Upgrade `paddle2onnx`, or save the model with `paddle.jit.save` and convert it with the `paddle2onnx` command.
        zh: 升级 `paddle2onnx`，或先用 `paddle.jit.save` 保存模型，再用 `paddle2onnx` 命令转换。
sources:
  - PaddlePaddle/Paddle2ONNX#1302
  - PaddlePaddle/Paddle2ONNX#381
  - PaddlePaddle/Paddle2ONNX#263
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    AttributeError: module 'paddle2onnx' has no attribute 'dygraph2onnx'
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    ModuleNotFoundError: No module named 'paddle2onnx'
