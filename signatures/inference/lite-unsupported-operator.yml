id: lite-unsupported-operator
area: inference
title:
  en: Paddle Lite has no kernel for an operator on the chosen target
  zh: Paddle Lite 在目标平台上不支持某些算子
summary:
  en: Paddle Lite implements a subset of Paddle, which differs by target and grows with each release.
  zh: Paddle Lite 只实现了 Paddle 的部分算子，支持范围因目标平台而异，并随版本增加。
outranks:
  - abort-signal-generic
match:
  - log: '[Tt]his model is not +supported, ?because \d+ ops are not supported on'
  - error: No kernels found for \w+
causes:
  - en: The `opt` tool is older than the Paddle that exported the model, or the target lacks the operator.
    zh: "`opt` 工具比导出模型的 Paddle 旧，或目标平台没有该算子。"
    status: inferred
    fixes:
      - en: Convert with the newest `opt`, and deploy with the Paddle Lite library of that same version.
        zh: 使用最新版 `opt` 转换，并用同一版本的 Paddle Lite 预测库部署。
      - en: If it is still missing, replace that layer, or leave it out of quantisation, and export again.
        zh: 如果仍不支持，请替换该层或不对它做量化，然后重新导出。
printed:
  - "Error: This model is not supported, because 1 ops are not supported on 'arm'. These unsupported ops are: 'rnn'."
sources:
  - PaddlePaddle/PaddleSlim#609
  - PaddlePaddle/X2Paddle#807
  - PaddlePaddle/Paddle-Lite-Demo#286
  - PaddlePaddle/PaddleSlim#1907
examples:
  - |
    opt fails:
    ```
    Error: This model is not supported, because 1 ops are not supported on 'arm'. These unsupported ops are: 'round'.
    ```
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: Operator "sin" has not been registered.
