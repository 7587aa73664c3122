id: label-shape-mismatch
area: operator
title:
  en: the labels' shape does not fit the loss
  zh: 标签的形状与损失函数的要求不符
summary:
  en: For predictions of shape `[N, C]`, cross-entropy takes class indexes of shape `[N, 1]`; one-hot or soft labels, and the labels of element-wise losses, have the shape of the predictions.
  zh: 预测值形状为 `[N, C]` 时，交叉熵需要形状为 `[N, 1]` 的类别下标；one-hot 标签、软标签以及逐元素损失的标签，则要与预测值形状相同。
match:
  - error: Input\((?:X|Logits)\) and Input\(Labels?\) (?:shall|should) (?:have the same|in same) (?:shape|rank|dimensions)
  - error: (?:last|axis|2nd) dimension of Input\(Labels?\) should be 1
  - error: dimension of Input\(X\) and Input\(Label\) should be equal
  - error: Expected nput_dims - 1 = label_dims|Expected input_dims - 1 = label_dims
  - error: The width of each timestep in Input\(Label\) should be 1
  - error: Input\(Logits\) and Input\(Label\) should
causes:
  - en: The label tensor is empty, which in a static graph means that it was not fed.
    zh: 标签 Tensor 是空的，在静态图中说明没有传入标签。
    status: inferred
    requires:
      error: labels?_dims\[[^\]]*\]:0 != 1
    when:
      error: :0 != 1
    fixes:
      - en: Feed the label under its declared name, and check that the loader feeds the inputs of the program that you run.
        zh: 按声明的名字传入标签，并确认数据加载器对应的是当前运行的 program 的输入。
  - en: The labels are one-hot, multi-label or continuous, and the loss expects one class index a sample.
    zh: 标签是 one-hot、多标签或连续值，而损失函数要求每个样本只有一个类别下标。
    status: inferred
    when:
      error: Label\) should be 1
    unless:
      error: :0 != 1
    fixes:
      - en: For one-hot labels pass `soft_label=True` or take their `argmax`. Use a sigmoid cross-entropy for multi-label tasks and a squared error for regression.
        zh: one-hot 标签请传 `soft_label=True` 或先取 `argmax`；多标签任务改用 sigmoid 交叉熵，回归任务改用均方误差。
  - en: The labels have a missing or an extra axis, or the predictions were reshaped and the labels were not.
    zh: 标签少了或多了一维，或只对预测值做了 reshape 而没有处理标签。
    status: inferred
    when:
      error: same (?:shape|rank|dimensions)|:0 != 1
    fixes:
      - en: Print both shapes before the loss. All axes but the class axis must agree; `label.reshape([-1, 1])` fits `[N, C]` predictions.
        zh: 在计算 loss 之前打印两者的形状。除类别维外各维必须一致；预测值为 `[N, C]` 时可用 `label.reshape([-1, 1])`。
printed:
  - "ShapeError: Input(X) and Input(Label) shall have the same shape except the last dimension."
  - "InvalidArgumentError: the last dimension of Input(Label) should be 1."
sources:
  - PaddlePaddle/models#4823
  - PaddlePaddle/PaddleFormers#986
  - PaddlePaddle/PaddleFormers#568
  - PaddlePaddle/PaddleClas#129
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        exe.run(program, feed=feed, fetch_list=[loss])
    paddle.fluid.core_avx.EnforceNotMet:

    ----------------------
    Error Message Summary:
    ----------------------
    InvalidArgumentError: the last dimension of Input(Label) should be 1.But received: the last dimension of Input(Label) is [10],the last dimension is [1]
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: (InvalidArgument) Input(Logits) and Input(Label) should in same shape in dimensions except axis.
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: Target 7 is out of upper bound.
