id: onnx-export-node-failed
area: inference
title:
  en: Paddle2ONNX knows the operator but not this use of it
  zh: Paddle2ONNX 支持该算子，但不支持它在模型中的用法
summary:
  en: The mapping for {op} failed. Typically it needs a newer opset, or a size that the model computes only at run time.
  zh: 转换 {op} 时失败。通常是需要更高的 opset，或需要某个到运行时才能确定的尺寸。
fallback: true
match:
  - error: Error happened when mapping node .{0,100}which op_type is '(?P<op>\w+)'
  - log: 'Due to the operator: (?P<op>\w+), this model cannot be exported to ONNX'
    unless:
      log: Adaptive only support static|should be fixed
causes:
  - en: The opset is too low, the input shape is dynamic, or the converter is old.
    zh: opset 过低、输入形状是动态的，或转换工具版本较旧。
    status: inferred
    fixes:
      - en: Upgrade with `pip install -U paddle2onnx` and pass `--opset_version 11` or higher.
        zh: 执行 `pip install -U paddle2onnx` 升级，并指定 `--opset_version 11` 或更高。
      - en: If it still fails, export with a fixed input shape, or change the setting of that layer which the log names.
        zh: 如果仍然失败，请固定输入形状后重新导出，或修改日志中指出的该层参数。
printed:
  - "Exception: Error happened when mapping node ['pool2d_0'] to onnx, which op_type is 'pool2d'"
sources:
  - PaddlePaddle/Paddle2ONNX#395
  - PaddlePaddle/Paddle2ONNX#202
  - PaddlePaddle/Paddle2ONNX#294
  - PaddlePaddle/Paddle2ONNX#1276
examples:
  - |
    Traceback (most recent call last):
      File "op_mapper.py", line 42, in main
        raise Exception(
    Exception: Error happened when mapping node ['pool2d_3'] to onnx, which op_type is 'pool2d' with inputs: {'X': ['relu_2.tmp_0']}
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    Exception: convert failed node:12, op_type is Resize
