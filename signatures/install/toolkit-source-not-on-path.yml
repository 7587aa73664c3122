id: toolkit-source-not-on-path
area: install
title:
  en: Python cannot find the toolkit's source folder
  zh: Python 找不到套件的源码目录
summary:
  - en: "{name} is a folder in the toolkit repository. Python finds it only when the repository is installed or on the search path."
    zh: "{name} 是套件仓库里的一个目录，只有安装了该仓库或把它加入搜索路径，Python 才能找到。"
  - en: Python finds this folder only when the repository is installed or on the search path.
    zh: 只有安装了该仓库或把它加入搜索路径，Python 才能找到这个目录。
match:
  - error: No module named '?(?P<name>pp(?:det|cls|ocr|gan|structure))(?:['\s]|$)
causes:
  - en: The root of the cloned repository is not on the search path.
    zh: 仓库根目录不在 Python 的搜索路径里。
    status: inferred
    fixes:
      - en: In the root of the repository, run `export PYTHONPATH=$PWD:$PYTHONPATH` and start the script from that shell.
        zh: 在仓库根目录执行 `export PYTHONPATH=$PWD:$PYTHONPATH`，再在同一个终端里运行脚本。
        unless:
          os: windows
      - en: Add the root of the repository to `PYTHONPATH`, then start the script again.
        zh: 把仓库根目录加入环境变量 `PYTHONPATH`，再运行脚本。
        requires:
          os: windows
printed: []
sources:
  - PaddlePaddle/PaddleClas#199
  - PaddlePaddle/PaddleClas#1394
  - PaddlePaddle/PaddleGAN#217
examples:
  - |
    Traceback (most recent call last):
      File "tools/train.py", line 12, in <module>
        from ppdet.core.workspace import load_config
    ModuleNotFoundError: No module named 'ppdet'
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 12, in <module>
        main()
    ModuleNotFoundError: No module named 'ppadb'
