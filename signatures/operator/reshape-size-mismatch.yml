id: reshape-size-mismatch
area: operator
title:
  en: reshape's target shape does not fit the input
  zh: reshape 的目标形状与输入的元素个数不符
summary:
  - en: "A tensor of shape {input} cannot be reshaped to {target}: the number of elements must stay the same."
    zh: 形状为 {input} 的 Tensor 无法 reshape 成 {target}，前后的元素个数必须相同。
  - en: The number of elements must be the same before and after a reshape.
    zh: reshape 前后的元素个数必须相同。
match:
  - error: in ReshapeOp is invalid.*X's shape = (?P<input>\[[-\d, ]*\]).*'shape' is (?P<target>\[[-\d, ]*\])
  - error: in ReshapeOp is invalid|output_shape\[unk_dim_idx\] \*? ?capacity|capacity == in_size|Invalid shape is given
causes:
  - en: The target shape is fixed for one input or batch size, and this input has another.
    zh: 目标形状是按某个固定的输入尺寸或 batch 大小写死的，而当前输入不是这个大小。
    fixes:
      - en: Feed the size that the model was built or exported for, or export it again at the new size.
        zh: 按模型构建或导出时的尺寸输入，或者按新尺寸重新导出。
      - en: In your own code, derive the target from the input, as in `x.reshape([x.shape[0], -1])`; a smaller last batch then works too.
        zh: 如果是自己的代码，根据输入推算目标形状，例如 `x.reshape([x.shape[0], -1])`，这样最后一个不满的 batch 也能处理。
    sources: [PaddlePaddle/Paddle#15400]
printed:
  - "ValueError: (InvalidArgument) The 'shape' in ReshapeOp is invalid. The input tensor X'size must be equal to the capacity of 'shape'."
sources:
  [
    PaddlePaddle/Paddle#15400,
    PaddlePaddle/Paddle#25769,
    PaddlePaddle/Paddle#21689,
    PaddlePaddle/PaddleVideo#408,
  ]
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 44, in main
        x = x.reshape([32, 400])
    ValueError: (InvalidArgument) The 'shape' in ReshapeOp is invalid. The input tensor X'size must be equal to the capacity of 'shape'. But received X's shape = [8, 16, 5, 5], X's size = 3200, 'shape' is [32, 400], the capacity of 'shape' is 12800.
  - |
    Traceback (most recent call last):
      File "train.py", line 33, in main
        exe.run(main)
    paddle.fluid.core.EnforceNotMet: enforce output_shape[unk_dim_idx] * capacity == -in_size failed, 0 != 1000
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 44, in main
        a = a.reshape(3, 32, 32)
    ValueError: cannot reshape array of size 1024 into shape (3,32,32)
