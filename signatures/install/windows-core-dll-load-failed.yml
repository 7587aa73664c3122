id: windows-core-dll-load-failed
area: install
title:
  en: Windows cannot load Paddle's native core
  zh: Windows 无法加载 Paddle 的核心动态库
summary:
  en: Python found Paddle, but its compiled core or a DLL that the core needs failed to load.
  zh: Python 找到了 Paddle，但核心库或它依赖的某个 DLL 加载失败。
match:
  - error: DLL load failed while importing (?:libpaddle|core_avx|core_noavx)\b
  - error: DLL load failed(?::| while importing core:)
    frames: paddle[/\\]+(?:fluid|base)[/\\]+core\.py
  - error: "DLL load failed:"
    log: 'Can not import (?:paddle|avx|noavx) core|Failed to import paddle\.fluid\.core|NOTE: You may need to run "set PATH'
  - error: name 'libpaddle' is not defined
    log: DLL load failed
  - error: name 'libpaddle' is not defined
    os: windows
    unless:
      log: cannot open shared
  - prose:
      - import paddle\b
      - DLL\)初始化例程失败|DLL load failed
    unless:
      - log: while importing \w
      - frames: \.py
  - error: "^ImportError: DLL load failed:"
    unless:
      frames: \.py
    confidence: possible
  - error: name 'libpaddle' is not defined
    unless:
      - os:
          - linux
          - macos
      - device:
          - npu
          - xpu
          - dcu
          - mlu
      - log: cannot open shared
    confidence: possible
causes:
  - en: The packaged program lacks the DLLs from `paddle/libs`.
    zh: 打包出的程序里缺少 `paddle/libs` 下的 DLL。
    status: confirmed
    requires:
      log: '[Pp]y[Ii]nstaller|[Nn]uitka|_MEI\d|打包'
    when:
      log: '[Pp]y[Ii]nstaller|[Nn]uitka|_MEI\d|打包'
    fixes:
      - en: Ship every DLL in `site-packages/paddle/libs` with the executable.
        zh: 把 `site-packages/paddle/libs` 下的所有 DLL 一起打包。
    sources:
      - PaddlePaddle/Paddle#24721
  - en: The CPU may lack AVX, which the official wheels need.
    zh: CPU 可能不支持 AVX，而官方安装包需要它。
    status: inferred
    requires:
      log: 初始化例程失败|initialization routine failed|초기화 루틴|name 'libpaddle' is not defined
    when:
      log: 初始化例程失败|initialization routine failed|초기화 루틴|name 'libpaddle' is not defined
    fixes:
      - en: Check whether the CPU, or the virtual machine, offers AVX. If not, move to one that does or build with `-DWITH_AVX=OFF`; no-AVX wheels ended with 2.4.
        zh: 检查 CPU（或虚拟机）是否支持 AVX。不支持的话请换机器，或加上 `-DWITH_AVX=OFF` 从源码编译；noavx 安装包只提供到 2.4。
    sources:
      - PaddlePaddle/Paddle#15944
      - PaddlePaddle/PaddleOCR#11156
  - en: Another copy of the same DLLs, brought by FastDeploy, was loaded first.
    zh: FastDeploy 自带的同名 DLL 先被加载了。
    status: inferred
    requires:
      log: import fastdeploy
    fixes:
      - en: Check that `import paddle` works in a new process by itself; if so, use the two libraries in separate processes.
        zh: 先确认新进程里单独 `import paddle` 是否正常；如果正常，把两个库放到不同进程里使用。
    sources:
      - PaddlePaddle/FastDeploy#2506
  - en: The Visual C++ runtime is missing or old.
    zh: Visual C++ 运行库缺失或版本过旧。
    status: suggested
    fixes:
      - en: Install the current x64 Microsoft Visual C++ Redistributable and reopen the terminal.
        zh: 安装最新的 x64 版 Microsoft Visual C++ Redistributable，然后重新打开终端。
    sources:
      - PaddlePaddle/Paddle#50638
needs:
  - paddle
printed:
  - "ImportError: DLL load failed: 找不到指定的模块。"
  - "ImportError: DLL load failed while importing core_avx: 找不到指定的模块。"
  - "ImportError: DLL load failed: 动态链接库(DLL)初始化例程失败。"
  - "ImportError: DLL load failed while importing libpaddle: 动态链接库(DLL)初始化例程失败。"
  - "ImportError: DLL load failed while importing libpaddle: DLL 초기화 루틴을 실행할 수 없습니다."
sources:
  - PaddlePaddle/Paddle#24721
  - PaddlePaddle/Paddle#15944
  - PaddlePaddle/PaddleOCR#11156
  - PaddlePaddle/Paddle#50638
examples:
  - |
    Traceback (most recent call last):
      File "demo.py", line 12, in <module>
        import paddle
      File "C:\Python310\lib\site-packages\paddle\base\core.py", line 29, in <module>
        from . import libpaddle
    ImportError: DLL load failed while importing libpaddle: 找不到指定的模块。
  - |
    装好后一运行就报错：
    ImportError: DLL load failed: 找不到指定的模块。
lookAlikes:
  - |
    import paddle works, but the demo does not:
    Traceback (most recent call last):
      File "demo.py", line 12, in <module>
        import cv2
    ImportError: DLL load failed while importing cv2: 找不到指定的模块。
  - |
    Traceback (most recent call last):
      File "C:\Python37\lib\site-packages\shapely\geos.py", line 12, in <module>
        from . import speedups
    ImportError: DLL load failed: 找不到指定的模块。
