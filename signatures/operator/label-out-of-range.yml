id: label-out-of-range
area: operator
title:
  en: a label is outside the range of classes
  zh: 标签值超出了类别范围
summary:
  - en: With {classes} classes, every label must be at least 0 and below {classes}.
    zh: 类别数为 {classes} 时，标签必须大于等于 0 且小于 {classes}。
  - en: Labels must run from 0 to the number of classes minus 1, and that number is the width of the network's output.
    zh: 标签的取值必须是 0 到类别数减 1，类别数由网络输出的宽度决定。
match:
  - error: (?:Variable value \(label\) of OP\S*|The value of label\S*) expected >= 0 and < (?P<classes>\d+)
  - error: "label >= 0 && label < feature_size|The label is out of the range|class_dimension's (?:upper|lower) bound|label should not out of bound|ValueError: Target ?\\(Tensor\\(shape|Target \\S+ is out of (?:upper|lower) bound|label value should (?:less than|>= 0)|lbl < axis_dim|lbl\\[i\\] < dim|one_hot\\w*\\.cu:\\d+|Illegal index value, .*(?:depth|at least 0)"
causes:
  - en: The mask holds pixel values that are not class ids, from the annotation or from interpolation in a transform.
    zh: 标注图里有不属于任何类别的像素值，可能来自标注本身，也可能是数据变换时插值产生的。
    status: confirmed
    requires:
      - error: == 255
      - log: "[Pp]addle[Ss]eg"
    fixes:
      - en: Check `np.unique(mask)` after all transforms. Only class ids and the ignore value 255 may appear; if a transform adds others, try nearest-neighbour interpolation.
        zh: 在所有变换之后检查 `np.unique(mask)`，其中只能有类别 id 和忽略值 255；如果其他值是变换引入的，试试改用最近邻插值。
    sources: [PaddlePaddle/Paddle#63882]
  - en: The configured class count is smaller than the data's.
    zh: 配置的类别数小于数据实际的类别数。
    status: suggested
    fixes:
      - en: Set `num_classes` (the size of the last layer) to the real number of classes.
        zh: 把 `num_classes`（最后一层的输出维度）设为实际的类别数。
    sources: [PaddlePaddle/Paddle#24307]
  - en: The labels start at 1, or some are negative.
    zh: 标签从 1 开始编号，或含有负值。
    status: suggested
    fixes:
      - en: Print the smallest and largest label of the whole data set, and renumber from 0.
        zh: 打印整个数据集标签的最小值和最大值，改为从 0 开始编号。
    sources: [PaddlePaddle/Paddle#27095]
printed:
  - Variable value (label) of OP(fluid.layers.cross_entropy) expected >= 0 and < 5, but got 5. Please check label value.
  - "ValueError: Target 2 is out of upper bound."
  - The value of label expected >= 0 and < 2, or == 255, but got 218. Please check label value.
sources:
  [
    PaddlePaddle/Paddle#27095,
    PaddlePaddle/Paddle#24307,
    PaddlePaddle/Paddle#63882,
    PaddlePaddle/PaddleSeg#2752,
  ]
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 57, in main
        loss = F.cross_entropy(logits, label)
    ValueError: Target 10 is out of upper bound.
  - |
    Error: /paddle/paddle/phi/kernels/gpu/cross_entropy_kernel.cu:998 Assertion `false` failed. The value of label expected >= 0 and < 4, or == 255, but got 128. Please check label value.
    Traceback (most recent call last):
      File "train.py", line 39, in main
        print(loss.numpy())
    OSError: (External) CUDA error(719), unspecified launch failure.
  - |
    paddle.fluid.core_avx.EnforceNotMet:

    ----------------------
    Error Message Summary:
    ----------------------
    Error: Variable value (label) of OP(fluid.layers.cross_entropy) expected >= 0 and < 3, but got 3. Please check label value.
lookAlikes:
  - |
    paddle.fluid.core_avx.EnforceNotMet:

    ----------------------
    Error Message Summary:
    ----------------------
    Error: Variable value (input) of OP(fluid.layers.embedding) expected >= 0 and < 100, but got 100. Please check input value.
