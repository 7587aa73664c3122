id: no-batches-read
area: data
title:
  en: the data loader gave no batches
  zh: 数据加载器没有返回任何 batch
summary:
  en: This line averages over the batches of an epoch, and there were none.
  zh: 出错的这一行在统计一个 epoch 的各个 batch，而实际上一个 batch 也没有。
match:
  - error: ^ZeroDivisionError
    frames: (?:[/%] (?:self\.)?(?:num_samples|total_num|total_samples?|num_batches|iters_per_epoch|len\(\w*(?:loader|dataset)\w*\))|record_list\["batch_time"\]\.sum).*\z
  - error: "^IndexError: list index out of range"
    frames: run_states\[0\].*\z
causes:
  - en: The dataset is empty, or smaller than one batch while the last partial batch is dropped.
    zh: 数据集为空，或样本数不足一个 batch 且不完整的 batch 被丢弃了。
    status: inferred
    fixes:
      - en: Print the number of samples in each split. If it is 0, check the data path and the list file; otherwise lower the batch size below the samples for each card.
        zh: 打印各个数据集的样本数。如果是 0，请检查数据路径和列表文件；否则把 batch size 调到小于每张卡分到的样本数。
sources:
  - PaddlePaddle/PaddleGAN#526
  - PaddlePaddle/models#1994
  - PaddlePaddle/PaddleSpeech#239
  - PaddlePaddle/PaddleFormers#1020
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        average = total_cost / num_samples
    ZeroDivisionError: float division by zero
lookAlikes:
  - |
    Traceback (most recent call last):
      File "video.py", line 42, in main
        step = 80. / fps
    ZeroDivisionError: float division by zero
