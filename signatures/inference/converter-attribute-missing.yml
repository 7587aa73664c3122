id: converter-attribute-missing
area: inference
title:
  en: the converter and the exporting Paddle release do not go together
  zh: 转换工具与导出模型的 Paddle 版本不配套
summary:
  en: The converter expects {name} on the operator {op}, and the Paddle release that exported the model did not write it.
  zh: 转换工具需要算子 {op} 的 {name} 属性，而导出模型的 Paddle 版本没有写入这个属性。
outranks:
  - abort-signal-generic
match:
  - error: 'Cannot found attribute (?P<name>\w+) in op: (?P<op>\w+)'
  - error: No attributes called (?P<name>\w+) found for (?P<op>\w+)
causes:
  - en: Paddle 2.6 no longer writes `beta` for `swish`, which older converters require.
    zh: Paddle 2.6 不再为 `swish` 写入 `beta`，而旧版转换工具依赖这个属性。
    status: confirmed
    requires:
      error: beta.*swish
    when:
      error: swish
    fixes:
      - en: Upgrade the converter (`pip install -U paddle2onnx`), or export the model with Paddle 2.5.2 and convert that.
        zh: 升级转换工具（`pip install -U paddle2onnx`），或改用 Paddle 2.5.2 重新导出后再转换。
    sources:
      - PaddlePaddle/Paddle2ONNX#1167
      - PaddlePaddle/Paddle2ONNX#1190
  - en: The model was exported by a Paddle that is much older or newer than the converter.
    zh: 导出模型的 Paddle 比转换工具旧很多或新很多。
    status: inferred
    unless:
      error: beta.*swish
    fixes:
      - en: Export the model again from its training weights with a current Paddle, and use the converter release made for it.
        zh: 用较新的 Paddle 从训练权重重新导出模型，并使用与之配套的转换工具版本。
printed:
  - "[ERROR] Cannot found attribute beta in op: swish"
sources:
  - PaddlePaddle/Paddle2ONNX#1167
  - PaddlePaddle/Paddle2ONNX#1153
  - PaddlePaddle/Paddle#62692
  - PaddlePaddle/Paddle-Inference-Demo#348
examples:
  - |
    Conversion fails:
    ```
    [Paddle2ONNX] Start to parsing Paddle model...
    [ERROR] Cannot found attribute beta in op: swish
    Aborted (core dumped)
    ```
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    RuntimeError: (NotFound) Cannot find attribute (use_mkldnn).
