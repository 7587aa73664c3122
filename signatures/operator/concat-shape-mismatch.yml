id: concat-shape-mismatch
area: operator
title:
  en: the inputs of concat have incompatible shapes
  zh: concat 的各个输入形状不一致
summary:
  - en: "{first} and {second} cannot be joined: the inputs need the same rank, and equal sizes on every axis but the joined one."
    zh: "{first} 和 {second} 无法拼接：各输入的维数必须相同，除拼接轴外每一维的大小也必须相同。"
  - en: The inputs need the same rank, and equal sizes on every axis but the joined one.
    zh: 各输入的维数必须相同，除拼接轴外每一维的大小也必须相同。
match:
  - error: of input\[0\] and input\[\d+\] is expected to be equal.*input\[0\]'s shape = (?P<first>\[[-\d, ]*\]), input\[\d+\]'s shape = (?P<second>\[[-\d, ]*\])
  - error: of input\[0\] and input\[\d+\] is expected to be equal|Input tensors should have (?:the )?same (?:dimensions|elements)
  - error: Dimension \d+ in inputs' shapes must be equal
  - error: out_dims\[j\] == ins\[i\]\[j\]|inputs_dims\[0\]\[j\] == inputs_dims\[i\]\[j\]|inputs_dims\[i\]\.size\(\) == out_dims\.size\(\)
causes:
  - en: One input has an axis more or fewer than the others.
    zh: 某个输入比其他输入多了或少了一维。
    status: inferred
    requires:
      error: The shape of input\[0\] and input
    fixes:
      - en: Print each input's shape at the failing line, and align the ranks with `unsqueeze` or `squeeze`.
        zh: 在出错的那一行打印各输入的形状，用 `unsqueeze` 或 `squeeze` 统一维数。
  - en: Two branches give different sizes. In an image model, that happens when the stride does not divide the input size.
    zh: 两个分支的输出大小不同。在图像模型中，输入尺寸不能被下采样倍数整除时就会这样。
    status: inferred
    unless:
      error: The shape of input\[0\] and input
    fixes:
      - en: Check the `axis` argument and the input size. For images, resize or pad height and width to a multiple of the stride (often 32).
        zh: 检查 `axis` 参数和输入尺寸；如果是图像，把高和宽缩放或补齐到下采样倍数（通常是 32）的整数倍。
    sources: [PaddlePaddle/Paddle#25414]
  - en: Paddle 1.6 prints the wrong shape in this message, so the two can look the same.
    zh: Paddle 1.6 的这条报错会打印错误的形状，所以两个形状可能看起来一样。
    requires:
      paddle: ">=1.6 <1.7"
    fixes:
      - en: Print the shapes yourself.
        zh: 请自行打印各输入的形状。
    sources: [PaddlePaddle/Paddle#20926]
printed:
  - (InvalidArgument) The 3-th dimension of input[0] and input[1] is expected to be equal.But received input[0]'s shape = [1, 256, 30, 32], input[1]'s shape = [1, 256, 30, 31].
sources: [PaddlePaddle/Paddle#20926, PaddlePaddle/Paddle#25102, PaddlePaddle/PaddleDetection#8904]
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 52, in main
        y = paddle.concat([up, skip], 1)
    ValueError: (InvalidArgument) The 2-th dimension of input[0] and input[1] is expected to be equal.But received input[0]'s shape = [1, 64, 38, 50], input[1]'s shape = [1, 64, 37, 50].
  - |
    paddle.fluid.core_avx.EnforceNotMet:

    ----------------------
    Error Message Summary:
    ----------------------
    InvalidArgumentError: The shape of input[0] and input[1] is expected to be equal.But received input[0]'s shape = [-1, 8], input[1]'s shape = [-1, 2, 8].
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    Error: ShapeError: Dimension 2 in inputs' shapes must be equal. But recevied input[0]'s shape = [1, 1, 20, 64], input[1]'s shape = [1, 1, 21, 64].
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    paddle.fluid.core.EnforceNotMet: Enforce failed. Expected out_dims[j] == ins[i][j], but received out_dims[j]:20 != ins[i][j]:19.
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 45, in main
        y = np.concatenate(parts)
    ValueError: all the input array dimensions for the concatenation axis must match exactly
