id: empty-operator-input
area: operator
title:
  en: an operator was given an empty input
  zh: 算子的输入为空
summary:
  en: An earlier step selected nothing. This depends on the data, so it can appear after many good steps.
  zh: 前面某一步没有选出任何元素。这与具体数据有关，因此可能在正常运行很多步之后才出现。
match:
  - error: must be list of Tensors?, but got empty (?:list|tuple)
  - error: The index of gather_op should not be empty
  - error: The length of Input\(Index\) can't be 0
  - error: Reference string \d+ is empty
  - error: "[Tt]ensor need be reduced must not (?:be )?empt"
causes:
  - en: A sample or a whole batch has no boxes, no matches or an empty label, or a filter removed everything.
    zh: 某个样本或整个 batch 没有目标框、没有匹配结果、标签为空，或全部被过滤掉了。
    status: inferred
    fixes:
      - en: Handle the empty case before the call (`if len(items) == 0` or `if x.shape[0] == 0`), and look for samples with no valid labels or content.
        zh: 在调用之前处理为空的情况（`if len(items) == 0` 或 `if x.shape[0] == 0`），并排查没有有效标注或内容为空的样本。
      - en: If it fails on the first batch, check that the annotations are being read and that their classes match the config.
        zh: 如果第一个 batch 就出错，请确认标注被正确读取，且类别与配置一致。
printed:
  - "ValueError: (InvalidArgument) concat(): argument 'X' (position 0) must be list of Tensors, but got empty list"
sources:
  - PaddlePaddle/PaddleYOLO#59
  - PaddlePaddle/Serving#443
  - PaddlePaddle/PaddleClas#1676
  - PaddlePaddle/models#2815
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: (InvalidArgument) stack(): argument 'X' (position 0) must be list of Tensors, but got empty list
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        exe.run(program, feed=feed, fetch_list=[loss])
    paddle.fluid.core_avx.EnforceNotMet:

    ----------------------
    Error Message Summary:
    ----------------------
    Error: The index of gather_op should not be empty when the index's rank is 1.
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: (InvalidArgument) concat(): argument 'X' (position 0) must be list of Tensors, but got dict
