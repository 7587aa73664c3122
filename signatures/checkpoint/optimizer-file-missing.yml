id: optimizer-file-missing
area: checkpoint
title:
  en: the loader wants optimizer state that these weights lack
  zh: 加载时需要优化器状态，但这份权重没有附带
summary:
  en: "`fluid.load` and `paddle.static.load` also read a `.pdopt` file whenever the program has optimizer variables. Released models usually come with `.pdparams` only."
  zh: 只要 program 中有优化器变量，`fluid.load` 和 `paddle.static.load` 就会同时读取 `.pdopt` 文件，而发布的模型通常只有 `.pdparams`。
match:
  - error: Optimizer file \[.*\] not exi[st]
causes:
  - en: Released weights are being loaded as if to resume training.
    zh: 把发布的权重当成断点续训的 checkpoint 来加载了。
    status: inferred
    fixes:
      - en: If the script has a pretrained-weights option, use it rather than the resume option.
        zh: 如果脚本有加载预训练权重的选项，请用它，不要用恢复训练的选项。
      - en: "In code, load only the parameters: `state = fluid.load_program_state(prefix)`, then `fluid.set_program_state(program, state)`. From 2.0 both are in `paddle.static`."
        zh: 在代码里只加载参数：先 `state = fluid.load_program_state(prefix)`，再 `fluid.set_program_state(program, state)`；2.0 起这两个接口在 `paddle.static` 下。
printed:
  - "AssertionError: Optimizer file [./models/BMN.pdopt] not exits"
sources:
  [PaddlePaddle/models#4972, PaddlePaddle/models#5115, PaddlePaddle/models#5339, PaddlePaddle/PaddleVideo#193]
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 56, in main
        fluid.load(prog, 'weights/net', exe)
    AssertionError: Optimizer file [weights/net.pdopt] not exits
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 56, in main
        fluid.load(prog, 'weights/net', exe)
    AssertionError: Parameter file [weights/net.pdparams] not exits
