id: cxx-compiler-missing
area: build
title:
  en: no C++ compiler is installed
  zh: 没有安装 C++ 编译器
summary:
  en: Something is being compiled from source, as pip does when a package has no wheel for this Python and platform.
  zh: 有内容需要从源码编译；某个包没有适用于当前 Python 和平台的 wheel 时，pip 就会这样做。
fallback: true
match:
  - error: error trying to exec .cc1plus.|cannot execute .cc1plus|Microsoft Visual C\+\+ 14\.\d (?:or greater )?is required
causes:
  - en: "`gcc` is there, but its C++ part is not, or is of another version."
    zh: 系统里有 `gcc`，但缺少 C++ 部分，或两者版本不一致。
    status: inferred
    requires:
      error: cc1plus
    fixes:
      - en: "Install the `g++` that matches `gcc --version`: `apt install g++` or `yum install gcc-c++`."
        zh: 安装与 `gcc --version` 版本一致的 `g++`：`apt install g++` 或 `yum install gcc-c++`。
  - en: Visual Studio's C++ tools are missing.
    zh: 缺少 Visual Studio 的 C++ 工具。
    status: inferred
    requires:
      error: Visual C
    fixes:
      - en: Install the Visual Studio Build Tools with "Desktop development with C++", or use a Python version for which the package has a wheel.
        zh: 安装 Visual Studio Build Tools 并勾选“使用 C++ 的桌面开发”，或换用该包提供了 wheel 的 Python 版本。
printed:
  - "gcc: error trying to exec 'cc1plus': execvp: No such file or directory"
sources:
  - PaddlePaddle/PaddleFormers#930
  - PaddlePaddle/PaddleSpeech#2123
  - PaddlePaddle/Serving#747
  - PaddlePaddle/models#3098
examples:
  - |
    pip install fails:
    gcc: error trying to exec 'cc1plus': execvp: No such file or directory
  - |
    安装报错：
    error: Microsoft Visual C++ 14.0 or greater is required.
lookAlikes:
  - |
    c++: fatal error: Killed signal terminated program cc1plus
