id: floating-point-exception
area: crash
title:
  en: native code hit an arithmetic fault (SIGFPE)
  zh: 底层代码发生算术异常（SIGFPE）
summary:
  en: Despite its name, this signal usually means an integer division by zero, as by the size of an empty tensor. Paddle before Fluid also raised it when training overflowed.
  zh: 这个信号虽然叫浮点异常，通常却是整数除以零，例如除以空 Tensor 的长度。Fluid 之前的 Paddle 在训练数值溢出时也会触发它。
match:
  - error: SIGFPE|Erroneous arithmetic operation|Floating point exception
causes:
  - en: Training diverged, and the old trainer traps the overflow.
    zh: 训练发散，旧版 trainer 捕获到了数值溢出。
    status: inferred
    requires:
      log: paddle::(?:\w*Matrix|\w*VectorT|AssignCpuEvaluate|NeuralNetwork|\w+Layer::)|hl_(?:avx|cpu)_
    when:
      log: paddle::|hl_
    fixes:
      - en: Lower the learning rate, clip the gradients and normalise the input.
        zh: 调低学习率，加上梯度裁剪，并对输入做归一化。
  - en: "An input is empty: an empty string, a sequence of length 0 or an image with a side of 0."
    zh: 某个输入为空：空字符串、长度为 0 的序列，或某一边为 0 的图片。
    status: inferred
    fixes:
      - en: Log the shape of each input before the call to find the one that crashes, and filter out empty inputs.
        zh: 在调用前打印每个输入的形状，找出导致崩溃的那一条，并过滤掉空输入。
printed:
  - "FatalError: `Erroneous arithmetic operation` is detected by the operating system."
sources:
  - PaddlePaddle/models#3149
  - PaddlePaddle/ERNIE#321
  - PaddlePaddle/PaddleSpeech#2503
  - PaddlePaddle/book#332
examples:
  - |
    Prediction crashes:

    ----------------------
    Error Message Summary:
    ----------------------
    FatalError: `Erroneous arithmetic operation` is detected by the operating system.
      [SignalInfo: *** SIGFPE (@0x7f1c2a4b1e20) received by PID 311 (TID 0x7f1c5d2f4740) from PID 709565984 ***]
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    ZeroDivisionError: float division by zero
