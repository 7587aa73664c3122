id: operator-definition-differs
area: inference
title:
  en: the model or tool was made for another Paddle release's operators
  zh: 模型或工具与当前 Paddle 版本的算子定义不一致
summary:
  - en: Operators gain and lose inputs and attributes between releases. Here one side expects {name} and the other does not have it.
    zh: 算子的输入和属性会随版本增减。这里一方需要 {name}，另一方却没有。
  - en: Operators gain and lose inputs and attributes between releases, and here the two sides disagree.
    zh: 算子的输入和属性会随版本增减，这里两边的定义对不上。
match:
  - error: (?:Input|Output) (?P<name>\w+) cannot be found in (?:Op|operator) \w+
  - error: Attribute \(?(?P<name>\w+)\)? is not found
  - error: Cannot find attribute \(?(?P<name>\w+)
  - error: 'Incorrect setting for output\(s\) of operator "?\w+"?, should set: \[(?P<name>\w+)'
  - error: Operator \w+ does not have the (?:input|output) (?P<name>\w+)
  - error: Attribute '(?P<name>\w+)' is required!
  - error: (?P<name>\w+) should be in AttributeMap
causes:
  - en: The model was saved by one Paddle release and is loaded, converted or compressed with another.
    zh: 模型由某个 Paddle 版本保存，却用另一个版本加载、转换或压缩。
    status: inferred
    fixes:
      - en: Use the Paddle release that saved the model, or export it again from its training weights with the installed one.
        zh: 改用保存该模型时的 Paddle 版本，或用当前版本从训练权重重新导出。
      - en: Install the release of the toolkit (PaddleHub, PaddleSlim, the converter) that goes with your Paddle, and download its models afresh.
        zh: 安装与当前 Paddle 配套的工具版本（PaddleHub、PaddleSlim、转换工具等），并重新下载模型。
needs:
  - paddle
printed:
  - Input ShapeTensor cannot be found in Op reshape2
  - 'ValueError: Incorrect setting for output(s) of operator "unsqueeze2", should set: [XShape].'
sources:
  - PaddlePaddle/PaddleFormers#86
  - PaddlePaddle/PaddleFormers#1072
  - PaddlePaddle/PaddleSlim#1795
  - PaddlePaddle/PaddleSlim#1595
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        exe.run(program, feed=feed, fetch_list=[loss])
    paddle.fluid.core.EnforceNotMet: Input ShapeTensor cannot be found in Op reshape2 at [/paddle/paddle/fluid/framework/op_desc.cc:306]
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    RuntimeError: (NotFound) Cannot find attribute (use_mkldnn).
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    Error: trainable_statistics should be in AttributeMap at (/paddle/paddle/fluid/framework/attribute.h:177)
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    AttributeError: 'Conv2D' object has no attribute 'output_padding'
