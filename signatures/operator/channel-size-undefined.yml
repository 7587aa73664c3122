id: channel-size-undefined
area: operator
title:
  en: the channel axis has no fixed size when the graph is built
  zh: 组网时通道维的大小不确定
summary:
  en: A convolution needs the channel count to size its weights. In a static graph that count is lost after a `reshape` with `-1` or with sizes taken from tensors.
  zh: 卷积需要根据通道数确定权重的形状。静态图中，使用 `-1` 或 Tensor 作为尺寸做 `reshape` 之后，通道数就无法推断了。
match:
  - error: The channel dimm?en[st]ion of the input.{0,60}should be defined
causes:
  - en: The input declaration or an earlier `reshape` leaves the channel axis as `-1`.
    zh: 输入声明或前面的 `reshape` 把通道维留成了 `-1`。
    status: inferred
    fixes:
      - en: Write the channel count as a number in the input shape and in the `reshape` before this layer; use `-1` for the batch axis instead.
        zh: 在输入形状以及该层之前的 `reshape` 中把通道数写成具体数字，`-1` 只留给 batch 维。
  - en: The model was converted from another framework, and a shape changed on the way.
    zh: 模型由其他框架转换而来，转换过程中形状发生了变化。
    status: inferred
    requires:
      log: x2paddle
    when:
      log: x2paddle
    fixes:
      - en: Give the source model a fixed input shape, upgrade X2Paddle and convert again.
        zh: 固定源模型的输入形状，升级 X2Paddle 后重新转换。
printed:
  - "ValueError: The channel dimension of the input([-1, -1, 128, 128]) should be defined. Received: -1."
sources:
  - PaddlePaddle/X2Paddle#447
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: The channel dimension of the input((-1, -1, 32, 32)) should be defined. Received: -1.
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: The channel of input must be divisible by groups
