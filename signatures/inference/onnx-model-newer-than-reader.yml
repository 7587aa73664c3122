id: onnx-model-newer-than-reader
area: inference
title:
  en: the ONNX file is newer than the library that reads it
  zh: ONNX 文件的格式比读取它的库更新
summary:
  en: The file's IR version comes from the tool that wrote it, and is not the opset version.
  zh: 文件的 IR 版本由导出它的工具决定，与 opset 版本不是一回事。
match:
  - error: model ir_version (?:\d+ )?is higher than the checker|Unsupported model IR version|Unknown model file format version
causes:
  - en: The `onnx` or ONNX Runtime that loads the model is older than the one used for the export.
    zh: 加载模型的 `onnx` 或 ONNX Runtime 比导出时所用的版本旧。
    status: inferred
    fixes:
      - en: Upgrade the one that raised the error (`pip install -U onnx` or `pip install -U onnxruntime`), or export again with an older `onnx` installed.
        zh: 升级报错的那个库（`pip install -U onnx` 或 `pip install -U onnxruntime`），或安装较旧的 `onnx` 后重新导出。
printed:
  - "onnx.onnx_cpp2py_export.checker.ValidationError: Your model ir_version is higher than the checker's."
sources:
  - PaddlePaddle/Paddle2ONNX#317
  - PaddlePaddle/Paddle2ONNX#327
  - PaddlePaddle/Paddle2ONNX#455
  - PaddlePaddle/X2Paddle#926
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    ValidationError: Your model ir_version is higher than the checker's.
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    ValidationError: The model does not have an ir_version set properly.
