id: embedding-ids-trailing-axis
area: operator
title:
  en: the old embedding layer needs ids that end in an axis of size 1
  zh: 旧版 embedding 要求 id 的最后一维长度为 1
summary:
  en: "`fluid.layers.embedding` takes ids of shape `[…, 1]`, while `fluid.embedding` and `paddle.nn.Embedding` take them without that axis."
  zh: "`fluid.layers.embedding` 的 id 形状是 `[…, 1]`，而 `fluid.embedding` 和 `paddle.nn.Embedding` 不需要这一维。"
match:
  - error: The last dimensions? of the 'Ids' tensor must be 1
  - error: ids_dims\[(?:ids_rank - 1|1)\] == 1
  - error: ids_dims\.size\(\) == 2
causes:
  - en: The ids lack the trailing axis, or have more axes than this release takes.
    zh: id 缺少末尾的那一维，或维数超出了当前版本的支持范围。
    status: inferred
    fixes:
      - en: Reshape the ids to end in 1, such as `[batch, seq_len, 1]`; the earliest Fluid releases take only `[N, 1]`.
        zh: 把 id 的形状改为以 1 结尾，如 `[batch, seq_len, 1]`；最早的 Fluid 版本只接受 `[N, 1]`。
printed:
  - "ShapeError: The last dimensions of the 'Ids' tensor must be 1."
sources:
  - PaddlePaddle/models#5143
  - PaddlePaddle/models#800
  - PaddlePaddle/models#1453
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        exe.run(program, feed=feed, fetch_list=[loss])
    paddle.fluid.core_avx.EnforceNotMet:

    ----------------------
    Error Message Summary:
    ----------------------
    Error: ShapeError: The last dimensions of the 'Ids' tensor must be 1. But received Ids's last dimensions = 64, Ids's shape = [1, 64].
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        exe.run(program, feed=feed, fetch_list=[loss])
    paddle.fluid.core_avx.EnforceNotMet:

    ----------------------
    Error Message Summary:
    ----------------------
    Error: Variable value (input) of OP(fluid.layers.embedding) expected >= 0 and < 100, but got 120.
