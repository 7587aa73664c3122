id: embedding-id-out-of-range
area: operator
title:
  en: an id is outside the embedding table
  zh: id 超出了 embedding 表的范围
summary:
  - en: The table has {size} rows, so each id must be at least 0 and below {size}.
    zh: embedding 表共 {size} 行，id 必须大于等于 0 且小于 {size}。
  - en: Each id must be at least 0 and below the number of rows in the table.
    zh: id 必须大于等于 0 且小于 embedding 表的行数。
match:
  - error: (?:OP\(fluid\.layers\.embedding\) expected >= 0 and <|Id should smaller than) (?P<size>\d+)
  - error: ids\[i\] < row_number|Expected ids\[i\] >= 0|Assertion `?id (?:< N|>= 0)`? failed|index\[i\] < \(int\)tableSize
causes:
  - en: The text is longer than the model's position table.
    zh: 文本长度超过了模型位置编码表的大小。
    requires:
      error: (?:and <|smaller than) 51[234]\b
    unless:
      error: (?:got|id:|value:|ids\[i\]:) ?-?\d{13,}
    fixes:
      - en: Truncate or split the text, keeping `max_length` or `max_seq_len` at 512 or less.
        zh: 截断或切分文本，让 `max_length` 或 `max_seq_len` 不超过 512。
    sources: [PaddlePaddle/PaddleNLP#8207, PaddlePaddle/PaddleNLP#8868]
  - en: "An id this large is hardly real data: bytes of another dtype or shape may have been read as int64."
    zh: 这么大的 id 不像真实数据，可能是其他类型或形状的数据被当成 int64 读取了。
    status: inferred
    requires:
      error: (?:got|id:|value:|ids\[i\]:) ?-?\d{13,}
    fixes:
      - en: Check that the ids are fed as `int64`, in the declared shape and input order.
        zh: 确认 id 以 `int64` 传入，且形状和输入顺序与声明的一致。
  - en: The ids come from a larger vocabulary than the table was built for, or include a marker such as -1.
    zh: id 来自比 embedding 表更大的词表，或含有 -1 之类的占位值。
    fixes:
      - en: Print the smallest and largest id just before the lookup. Use the vocabulary that belongs to the model, or make the table at least the largest id plus 1.
        zh: 在查表前打印 id 的最小值和最大值。使用与模型配套的词表，或把表的大小设为不小于最大 id 加 1。
    sources: [PaddlePaddle/Paddle#21782, PaddlePaddle/Paddle#20771, PaddlePaddle/Paddle#48009]
printed:
  - Variable value (input) of OP(fluid.layers.embedding) expected >= 0 and < 283925, but got 284239. Please check input value.
  - "Assertion `id < N` failed. Id should smaller than 512 but received an id value: 618."
sources:
  [
    PaddlePaddle/Paddle#21782,
    PaddlePaddle/Paddle#48009,
    PaddlePaddle/Paddle#20771,
    PaddlePaddle/PaddleNLP#8207,
  ]
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 32, in main
        v = emb(ids)
    ValueError: (InvalidArgument) Variable value (input) of OP(fluid.layers.embedding) expected >= 0 and < 1000, but got 1000. Please check input value.
  - |
    Error: ../paddle/phi/kernels/gpu/embedding_kernel.cu:45 Assertion `id < N` failed. Id should smaller than 512 but received an id value: 700.
    Traceback (most recent call last):
      File "train.py", line 33, in main
        y = linear(v)
    OSError: (External) CUBLAS error(1).
lookAlikes:
  - |
    paddle.fluid.core_avx.EnforceNotMet:

    ----------------------
    Error Message Summary:
    ----------------------
    Error: Variable value (label) of OP(fluid.layers.cross_entropy) expected >= 0 and < 3, but got 3. Please check label value.
