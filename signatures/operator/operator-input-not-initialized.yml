id: operator-input-not-initialized
area: operator
title:
  en: an operator reads a variable that was never fed or initialised
  zh: 算子读取了没有传入或没有初始化的变量
summary:
  - en: "{name} has no data when the operator runs. An input gets its data from the feed, and a parameter from the startup program or a checkpoint."
    zh: 算子运行时 {name} 里没有数据。输入的数据来自 feed，参数的数据来自 startup program 或加载的权重。
  - en: An input gets its data from the feed, and a parameter from the startup program or a checkpoint; neither happened for this one.
    zh: 输入的数据来自 feed，参数的数据来自 startup program 或加载的权重，而这个变量两者都没有得到。
refines: tensor-holds-no-memory
match:
  - error: Op's Input Variable \w+\((?P<name>[^)]+)\) is not initialized
  - error: Op's Input Variable .{1,40}contains uninitialized Tensor
  - error: Input \w+\(\d+\) ?is not initialized
  - error: The tensor (?:of )?Input\S* (?:of \w+ op )?is not initialized
  - error: Maybe the Input variable LearningRate has not been initialized
  - error: Expected t->IsInitialized\(\) == true
causes:
  - en: An input of the program was not fed.
    zh: program 的某个输入没有传入数据。
    status: inferred
    fixes:
      - en: "Feed every input: with a predictor, each name of `get_input_names()`. To predict without labels, clone or export the program before adding the loss and metrics."
        zh: 传入所有输入：使用 predictor 时，`get_input_names()` 返回的每个名字都要赋值。预测时不想传 label，请在添加 loss 和评估指标之前 clone 或导出 program。
  - en: The startup program was not run, or ran before the optimiser or a new layer was added.
    zh: 没有运行 startup program，或运行之后才添加优化器或新的层。
    status: inferred
    when:
      error: \.[wb]_\d|LR_DECAY|LearningRate|learning_rate|Variable (?:W|Filter|Bias|Param)\(
    fixes:
      - en: Call `exe.run(startup_program)` after the whole network and `optimizer.minimize` are in place, then load the weights in the same scope.
        zh: 在组网和 `optimizer.minimize` 全部完成之后再执行 `exe.run(startup_program)`，然后在同一个 scope 中加载权重。
  - en: In an exported model, the value is set in only one branch or loop, which this input did not enter.
    zh: 导出的模型里，该值只在某个分支或循环中赋值，而当前输入没有进入该分支。
    status: inferred
    requires:
      log: conditional_block|< run_program >|to_static|convert_ifelse
    fixes:
      - en: Assign the variable before the `if` or the loop, and export again.
        zh: 在 `if` 或循环之前先给该变量赋值，然后重新导出。
printed:
  - "InvalidArgumentError: The Tensor in the conv2d Op's Input Variable Input(feed_image) is not initialized."
sources:
  - PaddlePaddle/PaddleSlim#186
  - PaddlePaddle/PaddleClas#374
  - PaddlePaddle/PaddleFormers#789
  - PaddlePaddle/X2Paddle#894
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        exe.run(program, feed=feed, fetch_list=[loss])
    paddle.fluid.core_avx.EnforceNotMet:

    ----------------------
    Error Message Summary:
    ----------------------
    InvalidArgumentError: The Tensor in the mul Op's Input Variable X(features) is not initialized.
      [Hint: Expected t->IsInitialized() == true, but received t->IsInitialized():0 != true:1.] at (/paddle/paddle/fluid/framework/operator.cc:1289)
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: (InvalidArgument) The conv2d Op's Input Variable `Input` contains uninitialized Tensor.
  - |
    预测时报错：
    [Hint: Expected t->IsInitialized() == true, but received t->IsInitialized():0 != true:1.] at (/paddle/paddle/fluid/framework/operator.cc:1289)
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ValueError: (InvalidArgument) Communicator of ring id 0 has not been initialized.
