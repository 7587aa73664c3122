id: parameter-not-in-checkpoint
area: checkpoint
title:
  en: the network has a parameter that the checkpoint lacks
  zh: 网络中的某个参数在 checkpoint 里不存在
summary:
  en: Weights are matched by name. A generated name such as `conv2d_8.w_0` depends on how many layers the process has already created.
  zh: 权重按名字匹配，而 `conv2d_8.w_0` 这类自动生成的名字取决于进程里已经创建过多少层。
match:
  - error: "Can ?not find \\[.*\\] in model file|Parameter not found, Can't not find|ValueError: No such parameter _"
causes:
  - en: The network was built more than once in this process, for example on each request or on a second run of a cell.
    zh: 同一进程里多次构建了网络，例如每次请求都构建一次，或重复运行了单元格。
    status: inferred
    requires:
      error: _[1-9]\d*\.[wb]_\d
    fixes:
      - en: Build and load the model once, at start-up, or build it inside `with fluid.unique_name.guard():` (`paddle.utils.unique_name.guard()` from 2.0).
        zh: 只在启动时构建并加载一次模型，或把构建过程放进 `with fluid.unique_name.guard():`（2.0 起为 `paddle.utils.unique_name.guard()`）。
    sources: [PaddlePaddle/models#4816]
  - en: The weights are for another configuration, or another version of the model's code.
    zh: 权重对应的是另一种配置，或另一个版本的模型代码。
    status: inferred
    fixes:
      - en: Use the code version and network options that the weights were released with.
        zh: 使用与这份权重配套的代码版本和网络配置。
printed:
  - "AssertionError: Can not find [conv2d_8.w_0] in model file [models/model.pdparams]"
sources:
  [
    PaddlePaddle/models#4816,
    PaddlePaddle/models#4567,
    PaddlePaddle/Parakeet#36,
    PaddlePaddle/PaddleSpeech#283,
  ]
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 49, in main
        fluid.load(prog, prefix, exe)
    AssertionError: Can not find [fc_2.w_0] in model file [out/net.pdparams]
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 30, in main
        opt.step()
    AssertionError: Optimizer set error, linear_4.w_0_moment1_0 should in state dict
