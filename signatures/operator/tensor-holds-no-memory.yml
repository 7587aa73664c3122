id: tensor-holds-no-memory
area: operator
title:
  en: a tensor is read while it holds no data
  zh: 读取了一个还没有数据的 Tensor
summary:
  en: The tensor was never written, or was released before this read. `mutable_data` is internal to Paddle; you are not expected to call it.
  zh: 该 Tensor 从未被写入，或在读取前已被释放。`mutable_data` 是框架内部接口，不需要自己调用。
match:
  - error: Tensor holds no memory|Tensor not initialized yet when|holder_? should not be null|Maybe the Input variable \w+\(.*\) has not been initialized
  - error: tensor has not been initialized, we can only slice
causes:
  - en: If it fails only now and then, several threads are using one predictor at once.
    zh: 如果是偶发报错，多半是多个线程同时在用同一个 predictor。
    requires:
      - log: '[Pp]redictor(?:\.|->|::)|copy_to_cpu|CopyToCpu|ZeroCopy|[Pp]addle[Oo][Cc][Rr]'
      - prose: 并发|[Cc]oncurren
    when:
      - frames: concurrent[/\\]futures|flask|tornado|uvicorn|starlette|django|gunicorn
      - prose: 多线程|并发|[Tt]hread|[Cc]oncurren
    fixes:
      - en: Give each thread or process its own predictor, or hold a lock from setting the input until the output has been copied.
        zh: 每个线程或进程各用一个 predictor，或者从设置输入到拷出输出全程加锁。
    sources: [PaddlePaddle/PaddleOCR#2901, PaddlePaddle/PaddleOCR#6592, PaddlePaddle/Paddle#56524]
  - en: An input was not fed, or a parameter was neither initialised nor loaded.
    zh: 某个输入没有传入，或某个参数既没有初始化也没有加载。
    fixes:
      - en: Set every input that `predictor.get_input_names()` lists, and read outputs only after `run()` has succeeded.
        zh: 给 `predictor.get_input_names()` 列出的每个输入都赋值，并在 `run()` 成功之后再读取输出。
        requires:
          - log: '[Pp]redictor(?:\.|->|::)|copy_to_cpu|CopyToCpu|ZeroCopy|[Pp]addle[Oo][Cc][Rr]'
      - en: In a static graph, run the startup program before loading weights, and feed every data variable, labels included.
        zh: 静态图下先运行 startup program 再加载权重，并 feed 所有输入变量（包括 label）。
        unless:
          - log: '[Pp]redictor(?:\.|->|::)|copy_to_cpu|CopyToCpu|ZeroCopy|[Pp]addle[Oo][Cc][Rr]'
      - en: Run with `GLOG_vmodule=operator=4` to log each operator with its inputs, and find the empty one.
        zh: 设置 `GLOG_vmodule=operator=4` 打印每个算子及其输入，找出为空的那个。
    sources: [PaddlePaddle/Paddle#20044, PaddlePaddle/Paddle#25126]
printed:
  - "RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
  - Tensor not initialized yet when Tensor::type() is called.
sources:
  [
    PaddlePaddle/Paddle#25126,
    PaddlePaddle/Paddle#63195,
    PaddlePaddle/PaddleOCR#2901,
    PaddlePaddle/Paddle#20044,
  ]
examples:
  - |
    Traceback (most recent call last):
      File "train.py", line 46, in main
        out = handle.copy_to_cpu()
    RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.
      [Hint: holder_ should not be null.] (at ../paddle/phi/core/dense_tensor_impl.cc:44)
  - |
    paddle.fluid.core_avx.EnforceNotMet:

    ----------------------
    Error Message Summary:
    ----------------------
    Error: Tensor not initialized yet when Tensor::type() is called.
      [Hint: holder_ should not be null.] at (/paddle/paddle/fluid/framework/tensor.h:140)
  - |
    Traceback (most recent call last):
      File "train.py", line 21, in run
        main()
    ValueError: (InvalidArgument) tensor has not been initialized, we can only slice initialized tensor please init it first with numpy or other tensor.
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 33, in main
        loss = net(x)
    ValueError: (InvalidArgument) Tensor holds the wrong type, it holds int, but desires to be int64_t.
