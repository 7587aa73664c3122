id: checkpoint-shape-mismatch
area: checkpoint
title:
  en: a parameter's shape differs from the checkpoint's
  zh: 参数的形状与 checkpoint 中的不一致
summary:
  - en: The saved {name} comes from a network that was configured differently from this one.
    zh: 保存的 {name} 来自一个配置与当前不同的网络。
  - en: The checkpoint comes from a network that was configured differently from this one.
    zh: 这份 checkpoint 来自一个配置与当前不同的网络。
refines: state-dict-keys-skipped
match:
  - error: (?:shape does not match,|Shape not matching:) the Program requires a parameter.*namely \[ ?(?P<name>[^\s\]]+)
  - error: (?:shape does not match,|Shape not matching:) the Program requires a parameter|Variable Shape not match
causes:
  - en: The checkpoint predates Paddle 2.5, which changed scalars from shape `[1]` to `[]`.
    zh: checkpoint 保存于 Paddle 2.5 之前，而 2.5 把标量的形状从 `[1]` 改成了 `[]`。
    status: inferred
    requires:
      error: need tensor with shape [\[(][\])] but load set tensor with shape [\[(]1,?[\])]
    fixes:
      - en: Use Paddle 2.4.2, or reshape those entries to `[]` in both the weights and the optimizer state. Deleting the checkpoint hides the error but trains from scratch.
        zh: 改用 Paddle 2.4.2，或把权重和优化器状态中的这些项 reshape 成 `[]`。删除 checkpoint 虽然不再报错，但会变成从头训练。
    sources: [PaddlePaddle/PaddleSpeech#3434, PaddlePaddle/PaddleSpeech#3535]
  - en: The optimizer state was saved before the network was resized or pruned.
    zh: 优化器状态是在修改或剪枝网络之前保存的。
    status: inferred
    requires:
      error: Variable \[ ?\S+_(?:moment\d?|velocity)_\d
    unless:
      error: need tensor with shape [\[(][\])] but load set tensor with shape [\[(]1,?[\])]
    fixes:
      - en: Load only the weights, and start with a new optimizer.
        zh: 只加载模型权重，优化器重新创建。
  - en: The class count, vocabulary or layer sizes differ from those used in training.
    zh: 类别数、词表或各层的大小与训练时不同。
    unless:
      - error: need tensor with shape [\[(][\])] but load set tensor with shape [\[(]1,?[\])]
      - error: Variable \[ ?\S+_(?:moment\d?|velocity)_\d
    fixes:
      - en: Use the configuration, label list and vocabulary that came with these weights.
        zh: 使用与这份权重配套的配置、标签列表和词表。
      - en: To fine-tune with other classes, leave the last layer out when loading.
        zh: 如果是换了类别做微调，加载时跳过最后一层。
    sources: [PaddlePaddle/PaddleSpeech#450]
  - en: Parameters with generated names were numbered differently this time, so a name now means another layer.
    zh: 自动生成的参数名这次编号不同，同一个名字对应到了别的层。
    status: inferred
    requires:
      error: \[ ?(?:fc|linear|conv2d|batch_norm|embedding)(?:_\d+)?\.[wb]_\d+ ?\]
    unless:
      - error: need tensor with shape [\[(][\])] but load set tensor with shape [\[(]1,?[\])]
      - error: Variable \[ ?\S+_(?:moment\d?|velocity)_\d
    fixes:
      - en: Restart the process or the notebook kernel, and build the model only once before loading.
        zh: 重启进程或 Notebook 内核，加载之前只构建一次模型。
printed:
  - "RuntimeError: Variable's shape does not match, the Program requires a parameter with the shape of ((2048, 2048)), while the loaded parameter (namely [ fc_0.w_0 ]) has a shape of ((2048, 6144))."
  - "AssertionError: Variable Shape not match, Variable [ linear_0.w_0 ] need tensor with shape [8, 4] but load set tensor with shape [8, 2]"
sources:
  [
    PaddlePaddle/PaddleSpeech#450,
    PaddlePaddle/PaddleSpeech#617,
    PaddlePaddle/models#4749,
    PaddlePaddle/PaddleSpeech#3434,
  ]
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 51, in main
        fluid.io.load_params(exe, path)
    RuntimeError: Shape not matching: the Program requires a parameter with a shape of ((512, 7)), while the loaded parameter (namely [ head.w ]) has a shape of  ((512, 1000)).
  - |
    Traceback (most recent call last):
      File "train.py", line 30, in main
        opt.step()
    AssertionError: Variable Shape not match, Variable [ create_parameter_0.w_0_moment1_0 ] need tensor with shape [] but load set tensor with shape [1]
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 38, in main
        feeder.feed(batch)
    ValueError: Shape not match. What is defined in data layer is (-1, 3, 224, 224), but receive (1, 3, 200, 300)
