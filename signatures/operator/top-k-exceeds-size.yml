id: top-k-exceeds-size
area: operator
title:
  en: top-k asks for more entries than there are
  zh: top-k 的 k 大于可选的元素个数
summary:
  - en: The top {k} of only {size} values were requested. Usually a top-5 accuracy is left on for a dataset with fewer classes.
    zh: 要从 {size} 个值里取前 {k} 个。通常是数据集的类别不足 5 个，却仍在计算 top-5 准确率。
  - en: Usually a top-5 accuracy is left on for a dataset with fewer than five classes.
    zh: 通常是数据集的类别不足 5 个，却仍在计算 top-5 准确率。
match:
  - error: '>= k, but received .{0,50}:(?P<size>\d+) < k:(?P<k>\d+)'
  - error: input (?:of topk op )?must have >= (?:k|\d+) columns
  - error: Expected k <= input_width, but received k:(?P<k>\d+) > input_width:(?P<size>\d+)
causes:
  - en: "`k` is larger than the number of classes or candidates."
    zh: "`k` 大于类别数或候选数。"
    status: inferred
    fixes:
      - en: "Lower `k` to at most that number wherever it is set: the `topk` entries of the config (training, evaluation and inference), or `k=5` in the accuracy call."
        zh: 把各处的 `k` 都改为不超过该数量：包括配置中训练、评估和推理的 `topk`，以及 accuracy 调用里写死的 `k=5`。
printed:
  - "ValueError: (InvalidArgument) input must have >= k columns"
sources:
  - PaddlePaddle/PaddleClas#1408
  - PaddlePaddle/PaddleVideo#304
  - PaddlePaddle/models#3968
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: (InvalidArgument) input of topk op must have >= 5 columns in axis of 1
      [Hint: Expected input_dims[axis] >= k, but received input_dims[axis]:3 < k:5.]
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    ValueError: (InvalidArgument) k is too large. [Hint: Expected k <= input_width, but received k:5 > input_width:2.]
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    RuntimeError: selected index k out of range
