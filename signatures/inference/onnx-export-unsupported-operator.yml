id: onnx-export-unsupported-operator
area: inference
title:
  en: Paddle2ONNX cannot convert an operator of this model
  zh: Paddle2ONNX 不支持模型中的某些算子
summary:
  - en: The installed Paddle2ONNX has no ONNX mapping for {ops}. The model itself is sound.
    zh: 当前安装的 Paddle2ONNX 没有 {ops} 到 ONNX 的映射。模型本身没有问题。
  - en: The installed converter has no ONNX mapping for the operators that it lists. The model itself is sound.
    zh: 当前安装的转换工具没有所列算子到 ONNX 的映射，模型本身没有问题。
outranks:
  - abort-signal-generic
match:
  - log: there are some operators not supported yet, including (?P<ops>[a-z]\w*(?:[,.]\w+)*)
  - log: Due to the unsupported operators, the conversion is aborted
  - log: There's \d+ ops are not supported yet
causes:
  - en: The model contains control flow or tensor arrays, which usually come from post-processing.
    zh: 模型里有控制流或 TensorArray，通常来自后处理部分。
    status: inferred
    requires:
      log: (?:including|=====) .*(?:while|conditional_block|select_input|lod_array_length|_array)
    when:
      log: supported
    fixes:
      - en: Export the network without its post-processing (loops over boxes, NMS, decoding) and do that step outside the model.
        zh: 导出时去掉后处理（遍历检测框、NMS、解码等），把这一步放到模型之外完成。
  - en: The operator was added to the converter later, or never.
    zh: 该算子在更新的版本中才支持，或至今仍不支持。
    status: inferred
    fixes:
      - en: Upgrade to the newest Paddle2ONNX that supports your Paddle release (`pip install -U paddle2onnx`) and convert again.
        zh: 升级到支持当前 Paddle 的最新版 Paddle2ONNX（`pip install -U paddle2onnx`）后重新转换。
      - en: If it is still listed, replace that layer with supported operators and export again, or deploy with Paddle Inference, which needs no conversion.
        zh: 如果仍不支持，请用已支持的算子改写该层后重新导出，或直接使用无需转换的 Paddle Inference 部署。
printed:
  - "[Paddle2ONNX] Oops, there are some operators not supported yet, including deformable_conv,"
  - There's 1 ops are not supported yet
sources:
  - PaddlePaddle/Paddle2ONNX#805
  - PaddlePaddle/Paddle2ONNX#844
  - PaddlePaddle/Paddle2ONNX#171
  - PaddlePaddle/X2Paddle#281
examples:
  - |
    Conversion fails:
    ```
    [Paddle2ONNX] Start to parsing Paddle model...
    [Paddle2ONNX] Oops, there are some operators not supported yet, including deformable_conv,while,
    [ERROR] Due to the unsupported operators, the conversion is aborted.
    Aborted (core dumped)
    ```
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    NotImplementedError:
    There's 1 ops are not supported yet
    =========== rnn ===========
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: Operator "sin" has not been registered.
  - |
    [Paddle2ONNX] Oops, there are some operators not supported yet, including
    [Paddle2ONNX] Use opset_version = 11 for ONNX export.
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    RuntimeError: data tensor must have rank >= 1
