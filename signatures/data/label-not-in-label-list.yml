id: label-not-in-label-list
area: data
title:
  en: a label is missing from the task's label list
  zh: 某个标签不在任务的标签列表里
summary:
  en: Labels and their ids are looked up in a table built from the label list, and this key is not in it.
  zh: 标签与 id 的对应关系来自标签列表，而报错的这个 key 不在其中。
match:
  - error: "^KeyError: "
    frames: (?:(?:label_?map|label_?(?:2|_to_)id\w*|id_?(?:2|_to_)label\w*|label_dict|class_id_map|tag2id)\[|for label in labels\]).*\z
causes:
  - en: The key is the padding value that the loss ignores, and it reached the metric.
    zh: 这个 key 是 loss 会忽略的填充值，却被传给了评估指标。
    status: inferred
    requires:
      error: '^KeyError: -\d+'
    when:
      error: "KeyError: -"
    fixes:
      - en: Replace padded labels with a real one, such as that of `O`, before computing the metric, or pass the true sequence lengths.
        zh: 计算指标前把填充位置的标签换成真实存在的标签（如 `O`），或传入真实的序列长度。
  - en: The label list is not the one that the model was trained with.
    zh: 标签列表与训练模型时使用的不一致。
    status: inferred
    requires:
      error: '^KeyError: \d+'
    fixes:
      - en: Use the label file from training, with one entry for each class that the model outputs.
        zh: 使用训练时的标签文件，模型输出的每个类别都要有对应的一项。
  - en: The data has a label that the list lacks, or its lines are split on the wrong separator.
    zh: 数据里有列表之外的标签，或切分每一行时用错了分隔符。
    status: inferred
    unless:
      error: '^KeyError: -?\d+'
    fixes:
      - en: Compare the labels in the data with the list. If the key is several labels run together or ends in a carriage return, fix the separator or the line endings.
        zh: 对照数据中的标签与标签列表。如果 key 是连在一起的多个标签，或以回车符结尾，请修正分隔符或换行格式。
sources:
  - PaddlePaddle/PaddleFormers#182
  - PaddlePaddle/PaddleFormers#339
  - PaddlePaddle/PaddleFormers#687
  - PaddlePaddle/PaddleClas#2561
  - PaddlePaddle/ERNIE#218
examples:
  - |
    Traceback (most recent call last):
      File "reader.py", line 42, in main
        label_id = label_map[example.label]
    KeyError: 'B-LOC'
lookAlikes:
  - |
    Traceback (most recent call last):
      File "reader.py", line 42, in main
        label = sample['label']
    KeyError: 'label'
