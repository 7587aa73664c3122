id: x2paddle-unsupported-operator
area: inference
title:
  en: X2Paddle cannot convert an operator of the source model
  zh: X2Paddle 不支持源模型中的某些算子
summary:
  en: X2Paddle checks every operator before converting, and the ones that it lists have no mapping in the installed version. The rest of the model is not at fault.
  zh: X2Paddle 在转换前会检查所有算子，列出的这些在当前版本中没有对应实现，模型的其余部分没有问题。
match:
  - log: \d+ O[Pp]s are not supported yet
  - log: There are \d+ ops not supported yet
  - error: Model (?:is|are) not supported yet
  - error: The op \S+ in model is not supported yet
causes:
  - en: The operator was added to X2Paddle later, or never.
    zh: 该算子在更新的 X2Paddle 中才支持，或至今仍不支持。
    status: inferred
    fixes:
      - en: Run `pip install -U x2paddle` and convert again.
        zh: 执行 `pip install -U x2paddle` 后重新转换。
      - en: If it is still listed, rewrite that layer in the source model, or cut off the pre- or post-processing that uses it. For ONNX, fixing the input shape and running `onnxsim` often folds such operators away.
        zh: 如果仍不支持，请在源模型中改写该层，或去掉用到它的前后处理。ONNX 模型可先固定输入形状并用 `onnxsim` 简化，这类算子常常能被折叠掉。
printed:
  - ========= 2 OPs are not supported yet ===========
  - "Exception: Model is not supported yet."
sources:
  - PaddlePaddle/X2Paddle#481
  - PaddlePaddle/X2Paddle#484
  - PaddlePaddle/X2Paddle#279
  - PaddlePaddle/X2Paddle#143
examples:
  - |
    ========= 1 OPs are not supported yet ===========
    ========== Einsum ============
    Traceback (most recent call last):
      File "x2paddle/convert.py", line 42, in main
        mapper = ONNXOpMapper(model)
    Exception: Model is not supported yet.
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    NotImplementedError:
    There's 1 ops are not supported yet
    =========== rnn ===========
