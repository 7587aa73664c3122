id: axis-out-of-range
area: operator
title:
  en: the tensor has fewer axes than the code assumes
  zh: Tensor 的维数比代码预期的少
summary:
  en: The `axis` argument is usually right, and the tensor lost an axis earlier. Axes count from 0, so `axis=1` needs at least two.
  zh: "`axis` 参数通常没有写错，而是 Tensor 在前面少了一维。轴从 0 开始计数，`axis=1` 至少需要两维。"
match:
  - error: Attr\((?:axis|dim)\) value should be in range
  - error: The axis is expected to be in range of
  - error: Axis should be less than (?:or equal to )?\d+, but received axis
  - error: The axis value should be less than the rank of input
  - error: The reduce dim index \d+ should be in the range
  - error: "[Ee]ach axis in Attr\\(axes\\) should be in the range|Attr\\(axis\\) (?:of \\w+ )?is out of range|'axis'\\(-?\\d+\\) must be (?:less|greater) than"
  - error: Expected (?:axis|dims?\[i\]) < (?:x_)?rank\b
causes:
  - en: Since Paddle 2.5 a scalar tensor has shape `[]` rather than `[1]`, so code written for 2.4 or earlier loses an axis.
    zh: 从 Paddle 2.5 起，标量 Tensor 的形状由 `[1]` 变为 `[]`，按 2.4 及更早版本编写的代码会因此少一维。
    status: inferred
    unless:
      paddle: ">0.0.0 <2.5"
    requires:
      - error: 'R: [01]\b|\[-1, 1\)|\[0, 0\)|rank of input is 0'
    when:
      - paddle: ">=2.5"
      - log: 0D Tensor
    fixes:
      - en: "Upgrade the toolkit, or export the model again, for your Paddle release. In your own code create such values with an axis: `paddle.to_tensor([i])`, not `paddle.to_tensor(i)`."
        zh: 把套件升级到适配当前 Paddle 的版本，或重新导出模型。自己的代码里创建这类值时带上一维：用 `paddle.to_tensor([i])` 而不是 `paddle.to_tensor(i)`。
    sources:
      - PaddlePaddle/PaddleSpeech#3916
  - en: The batch axis is missing, or indexing, `squeeze` or a reduction removed an axis.
    zh: 缺少 batch 维，或某一维被索引、`squeeze`、归约操作去掉了。
    status: inferred
    fixes:
      - en: Print `.shape` before the failing call. Restore the axis with `unsqueeze`, or keep it with `x[i:i+1]` or `keepdim=True`.
        zh: 在出错的调用前打印 `.shape`。用 `unsqueeze` 补回，或用 `x[i:i+1]`、`keepdim=True` 保留这一维。
needs:
  - paddle
printed:
  - "ValueError: (InvalidArgument) Attr(axis) value should be in range [-R, R-1], R is the rank of Input(X). But received axis: 1, R: 1."
  - "InvalidArgumentError: The axis is expected to be in range of [-1, 1), but got 1"
sources:
  - PaddlePaddle/PaddleSpeech#3425
  - PaddlePaddle/PaddleSpeech#3278
  - PaddlePaddle/Paddle-Inference-Demo#519
  - PaddlePaddle/Paddle3D#479
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: (InvalidArgument) Attr(axis) value should be in range [-R, R-1], R is the rank of Input(X). But received axis: 1, R: 1. Current Input(X)'s shape is=[128].
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: (InvalidArgument) The axis is expected to be in range of [-2, 2), but got 2
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    numpy.AxisError: axis 1 is out of bounds for array of dimension 1
