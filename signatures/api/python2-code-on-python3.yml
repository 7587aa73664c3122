id: python2-code-on-python3
area: api
title:
  en: Python 2 code is running on Python 3
  zh: 在 Python 3 上运行了 Python 2 的代码
summary:
  en: "{name} exists only in Python 2."
  zh: "{name} 只存在于 Python 2 中。"
match:
  - error: "^NameError: name '(?P<name>basestring|xrange|unicode|long|raw_input|unichr)' is not defined"
  - error: "'(?:dict|collections\\.\\w+)' object has no attribute '(?P<name>has_key|iteritems|itervalues|iterkeys)'"
  - error: No module named '(?P<name>cPickle|cStringIO|urllib2|ConfigParser|Queue)'
causes:
  - en: The file at the end of the traceback was written for Python 2.
    zh: 调用栈最后的那个文件是按 Python 2 编写的。
    status: inferred
    fixes:
      - en: "If that file belongs to Paddle or a toolkit, upgrade it. Otherwise use the Python 3 form: `str`, `int`, `range`, `key in d`, `d.items()`, `pickle`."
        zh: 如果该文件属于 Paddle 或某个套件，请升级它；否则改用 Python 3 的写法：`str`、`int`、`range`、`key in d`、`d.items()`、`pickle`。
printed:
  - "NameError: name 'basestring' is not defined"
sources:
  - PaddlePaddle/book#688
  - PaddlePaddle/docs#4892
examples:
  - |
    Traceback (most recent call last):
      File "reader.py", line 42, in main
        for i in xrange(n):
    NameError: name 'xrange' is not defined
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        out = model(x)
    NameError: name 'epoch' is not defined
