id: pip-no-matching-distribution
area: install
title:
  en: pip finds no Paddle wheel for this Python, platform or index
  zh: pip 找不到适合当前 Python、平台或源的 Paddle 安装包
summary:
  en: Paddle is published only as wheels, and pip skips those that do not fit the interpreter.
  zh: Paddle 只发布 wheel 包，与当前解释器不匹配的包会被 pip 直接跳过。
match:
  - error: (?:No matching distribution found for|Could not find a version that satisfies the requirement) paddlepaddle(?:[-_]gpu)?(?:[^\w-]|$)
  - log: (?:No matching distribution found for|Could not find a version that satisfies the requirement) paddlepaddle(?:[-_]gpu)?(?:[^\w-]|$)
    hasError: false
causes:
  - en: PyPI and its mirrors do not carry this build; only Paddle's package index does.
    zh: 这个包只发布在 Paddle 官方源，PyPI 及其镜像上没有。
    status: confirmed
    requires:
      log: (?:requirement|found for) paddlepaddle[-_]gpu==(?:2[.\d]+(?:rc\d)?\.post|3\.)
    when:
      log: (?:requirement|found for) paddlepaddle[-_]gpu==(?:2[.\d]+(?:rc\d)?\.post|3\.)
    fixes:
      - en: Copy the whole command from the [install page](https://www.paddlepaddle.org.cn/install/quick), including its `-i` or `-f` address.
        zh: 从[安装页面](https://www.paddlepaddle.org.cn/install/quick)复制完整命令，保留其中的 `-i` 或 `-f` 地址。
    sources:
      - PaddlePaddle/PaddleDetection#2936
      - PaddlePaddle/Paddle#32182
      - PaddlePaddle/Paddle#75638
  - en: The machine is ARM, for which that index has no wheel.
    zh: 机器是 ARM 架构，这个源里没有对应的包。
    status: suggested
    requires:
      log: aarch64|arm64|armv[78]|[Jj]etson|\b[Mm][1-4]\b|树莓派|鲲鹏|飞腾
    when:
      log: aarch64|arm64|armv[78]|[Jj]etson|\b[Mm][1-4]\b|树莓派|鲲鹏|飞腾
    unless:
      os: macos
      python: ">=3.14"
    fixes:
      - en: Look for a wheel tagged `aarch64`, or compile Paddle yourself. On Apple silicon, install in macOS itself rather than in Docker.
        zh: 使用 aarch64 的 wheel 或从源码编译；Apple 芯片的 Mac 请直接在 macOS 里安装，不要装在 Docker 里。
    sources:
      - PaddlePaddle/Paddle#54531
      - PaddlePaddle/Paddle#32828
  - en: That release has no wheel for your Python version.
    zh: 该版本没有适配当前 Python 版本的包。
    status: suggested
    fixes:
      - en: "Use a Python that the release supports: 3.6–3.10 for Paddle 2.3 and 2.4, 3.7–3.11 for 2.5, 3.8–3.12 for 2.6, 3.9–3.13 for recent 3.x."
        zh: 换用该版本支持的 Python：Paddle 2.3、2.4 支持 3.6～3.10，2.5 支持 3.7～3.11，2.6 支持 3.8～3.12，较新的 3.x 支持 3.9～3.13。
    sources:
      - PaddlePaddle/Paddle#14572
  - en: Python is 32-bit, or pip is too old to read the wheel tags.
    zh: Python 是 32 位的，或者 pip 太旧，不认识 wheel 的平台标签。
    status: confirmed
    unless:
      log: 'from versions: \d'
    fixes:
      - en: Check that `python -c "import platform; print(platform.architecture())"` prints `64bit`, then run `python -m pip install -U pip`.
        zh: 确认 `python -c "import platform; print(platform.architecture())"` 输出 `64bit`，再执行 `python -m pip install -U pip`。
    sources:
      - PaddlePaddle/Paddle#65320
      - PaddlePaddle/book#424
needs:
  - python
  - os
printed:
  - "Could not find a version that satisfies the requirement paddlepaddle (from versions: )"
  - No matching distribution found for paddlepaddle
  - "ERROR: Could not find a version that satisfies the requirement paddlepaddle-gpu==2.6.1 (from versions: none)"
  - "ERROR: No matching distribution found for paddlepaddle-gpu==2.0.1.post101"
sources:
  - PaddlePaddle/PaddleDetection#2936
  - PaddlePaddle/Paddle#32182
  - PaddlePaddle/Paddle#54531
  - PaddlePaddle/Paddle#32828
examples:
  - |
    pip install fails:
    ERROR: Could not find a version that satisfies the requirement paddlepaddle-gpu==2.6.1 (from versions: none)
    ERROR: No matching distribution found for paddlepaddle-gpu==2.6.1
lookAlikes:
  - |
    pip install fails:
    ERROR: No matching distribution found for paddleocr==9.9
  - |
    pip install paddlepaddle opencv-python==4.2.0.32
    ERROR: No matching distribution found for opencv-python==4.2.0.32
