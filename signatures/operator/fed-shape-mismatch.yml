id: fed-shape-mismatch
area: operator
title:
  en: the fed data does not have the input's declared shape
  zh: 传入数据的形状与输入的声明不一致
summary:
  - en: Input {name} is declared as {declared} and was fed {fed}. Only axes declared as `-1` or `None` may vary.
    zh: 输入 {name} 声明的形状是 {declared}，实际传入的是 {fed}。只有声明为 `-1` 或 `None` 的维度才可以变化。
  - en: Only axes declared as `-1` or `None` may vary; the others, and the number of axes, must match exactly.
    zh: 只有声明为 `-1` 或 `None` 的维度才可以变化，其余各维以及维数必须完全一致。
match:
  - error: The fe(?:e?ded|d) Variable u?'?(?P<name>[^\s']+)'? should have dimensions = \d+, shape = (?P<declared>[\[(][^\])]*[\])]), but received fe\w+ shape (?P<fed>[\[(][^\])]*[\])])
  - error: The fe(?:e?ded|d) Variable .{0,80}should have dimensions
  - error: What is defined in data layer is
causes:
  - en: Each batch is padded to its own longest sequence, while the input declares a fixed length.
    zh: 每个 batch 只补齐到自身最长的序列，而输入声明的是固定长度。
    status: inferred
    requires:
      error: shape = [\[(]-1L?, \d+L?, 1L?[\])]
    when:
      error: shape
    fixes:
      - en: Declare the sequence axis as `-1`, or pad every batch to `max_seq_len`.
        zh: 把序列长度这一维声明为 `-1`，或把每个 batch 都补齐到 `max_seq_len`。
  - en: The preprocessing and the input declaration disagree on a size, on the order of axes, or on a trailing axis of size 1.
    zh: 预处理与输入声明在尺寸、维度顺序或末尾长度为 1 的维度上不一致。
    status: inferred
    fixes:
      - en: Make the reader produce the declared shape (images are channels, height, width; `cv2.resize` takes width first), or declare the axes that vary as `-1`.
        zh: 让 reader 输出声明的形状（图像按通道、高、宽排列，注意 `cv2.resize` 是先宽后高），或把会变化的维度声明为 `-1`。
      - en: Check that the reader yields its fields in the order of the feed list.
        zh: 确认 reader 返回各字段的顺序与 feed 列表一致。
printed:
  - "ValueError: The fed Variable 'image' should have dimensions = 4, shape = (-1, 3, 64, 128), but received fed shape [256, 3, 128, 64] on each device"
sources:
  - PaddlePaddle/models#4732
  - PaddlePaddle/models#4488
  - PaddlePaddle/PaddleSpeech#433
  - PaddlePaddle/models#1649
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: The fed Variable 'image' should have dimensions = 4, shape = (-1, 3, 32, 100), but received fed shape [8, 3, 100, 32] on each device
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        exe.run(program, feed=feed, fetch_list=[loss])
    paddle.fluid.core_avx.EnforceNotMet:

    ----------------------
    Error Message Summary:
    ----------------------
    Error: The feeded Variable src_ids should have dimensions = 3, shape = [-1, 256, 1], but received feeded shape [4, 90, 1]
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [4, 8] and the shape of Y = [4, 6].
