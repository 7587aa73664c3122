id: custom-device-plugin-load-failed
area: hardware
title:
  en: the custom-device plugin cannot be loaded
  zh: 自定义设备插件加载失败
summary:
  en: "`import paddle` loads every plugin in `paddle_custom_device`. Each must find its vendor's libraries and match the installed Paddle."
  zh: "`import paddle` 时会加载 `paddle_custom_device` 下的所有插件；插件需要能找到厂商的动态库，并且与已安装的 Paddle 版本配套。"
match:
  - error: 'Fail to open library.*(?:paddle_custom_device|libpaddle-)|libpaddle-custom-\w+\.so with error|is not ready for custom kernel registering'
  - error: \bdso_handle should not be null.*platform/init\.cc
causes:
  - en: The Ascend ATB package is missing, or its environment script has not been run.
    zh: 没有安装昇腾 ATB，或者没有执行它的环境脚本。
    requires:
      error: 'libatb\.so: cannot open'
    fixes:
      - en: Run `find /usr/local/Ascend -path '*atb*' -name set_env.sh` and `source` that file. If there is none, install ATB or use Paddle's official NPU image.
        zh: 执行 `find /usr/local/Ascend -path '*atb*' -name set_env.sh`，然后 `source` 找到的文件；如果没有，请安装 ATB，或改用 Paddle 官方的 NPU 镜像。
    sources:
      - PaddlePaddle/Paddle#69146
      - PaddlePaddle/Paddle#65797
  - en: The vendor's library {library} is not on the library search path.
    zh: 厂商的动态库 {library} 不在搜索路径中。
    status: inferred
    requires:
      error: '(?P<library>lib[\w.+-]+): cannot open shared'
    unless:
      error: 'libatb\.so'
    fixes:
      - en: "Load the vendor toolkit's environment in the shell that starts Python. On Ascend NPU: `source /usr/local/Ascend/ascend-toolkit/set_env.sh`."
        zh: 在启动 Python 的 shell 里加载厂商工具包的环境变量。昇腾 NPU 上执行 `source /usr/local/Ascend/ascend-toolkit/set_env.sh`。
  - en: The plugin was built for another release of Paddle or of the vendor's toolkit.
    zh: 插件是针对其他版本的 Paddle 或厂商工具包编译的。
    status: inferred
    unless:
      error: "cannot open shared"
    fixes:
      - en: Install Paddle and the plugin from the same release, with the toolkit version (CANN on Ascend) that the plugin was built for.
        zh: 安装同一版本的 Paddle 和插件，并使用插件编译时对应的工具包版本（昇腾为 CANN）。
    sources:
      - PaddlePaddle/PaddleCustomDevice#2452
      - PaddlePaddle/PaddleCustomDevice#849
needs:
  - paddle
printed:
  - "ValueError: (InvalidArgument) Fail to open library: /usr/local/lib/python3.10/dist-packages/paddle_custom_device/libpaddle-custom-npu.so with error: libmsprofiler.so: cannot open shared object file: No such file or directory"
  - "libpaddle-custom-npu.so with error: libatb.so: cannot open shared object file: No such file or directory"
  - "with error: /usr/local/Ascend/ascend-toolkit/8.0.RC3.alpha003/aarch64-linux/lib64/libruntime.so: undefined symbol: _ZN12ErrorManager19ATCReportErrMessageESsRKSt6vectorISsSaISsEES4_"
  - "[Hint: dso_handle should not be null.] (at /paddle/paddle/fluid/platform/init.cc:152)"
sources:
  - PaddlePaddle/Paddle#69146
  - PaddlePaddle/Paddle#65797
  - PaddlePaddle/PaddleCustomDevice#2452
  - PaddlePaddle/PaddleCustomDevice#849
examples:
  - |
    ValueError: (InvalidArgument) Fail to open library: /usr/lib/python3.10/site-packages/paddle_custom_device/libpaddle-custom-npu.so with error: libatb.so: cannot open shared object file: No such file or directory
  - |
    ValueError: (InvalidArgument) The kernel full_like is not ready for custom kernel registering. (at /paddle/paddle/phi/core/custom_kernel.cc:53)
  - |
    导入时报错：
    [Hint: dso_handle should not be null.] (at /paddle/paddle/fluid/platform/init.cc:152)
lookAlikes:
  - |
    I1029 16:31:42.338241  2321 init.cc:146] Try loading custom device libs from: [/usr/lib/python3.10/site-packages/paddle_custom_device]
    ImportError: libGL.so.1: cannot open shared object file: No such file or directory
