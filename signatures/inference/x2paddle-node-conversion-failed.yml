id: x2paddle-node-conversion-failed
area: inference
title:
  en: X2Paddle knows the operator but not this use of it
  zh: X2Paddle 支持该算子，但不支持它在模型中的用法
summary:
  - en: The mapping for {op} failed on one node. Typically it needs a shape or a constant that the model computes only at run time.
    zh: 转换某个 {op} 节点时失败。通常是转换需要某个形状或常量，而模型要到运行时才算得出来。
  - en: Typically the mapping needs a shape or a constant that the model computes only at run time.
    zh: 通常是转换需要某个形状或常量，而模型要到运行时才算得出来。
fallback: true
match:
  - error: 'convert failed node: ?\S+, op_type is (?P<op>\w+)'
causes:
  - en: The ONNX model has dynamic shapes, or a newer opset than the mapping handles.
    zh: ONNX 模型含有动态形状，或 opset 版本高于转换工具能处理的范围。
    status: inferred
    fixes:
      - en: Export the ONNX model with fixed input shapes and a lower opset such as 11, simplify it with `onnxsim in.onnx out.onnx`, and convert it with the newest X2Paddle.
        zh: 导出 ONNX 时固定输入形状并使用较低的 opset（如 11），用 `onnxsim in.onnx out.onnx` 简化后，再用最新版 X2Paddle 转换。
printed:
  - "Exception: convert failed node:577, op_type is Slice"
sources:
  - PaddlePaddle/X2Paddle#910
  - PaddlePaddle/X2Paddle#913
  - PaddlePaddle/X2Paddle#930
  - PaddlePaddle/X2Paddle#494
examples:
  - |
    Traceback (most recent call last):
      File "x2paddle/convert.py", line 42, in main
        mapper = ONNXOpMapper(model)
    Exception: convert failed node:onnx__Concat_12, op_type is Resize
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    Exception: Model is not supported yet.
