id: list-file-line-malformed
area: data
title:
  en: a line of the data file has the wrong number of columns
  zh: 数据文件中某一行的列数不对
summary:
  en: The reader splits each line on a fixed separator, and one line did not give the fields that it expects.
  zh: reader 按固定的分隔符切分每一行，其中某一行切出的字段数与预期不符。
match:
  - error: '^ValueError: (?:not enough|too many|need more than \d+) values? to unpack'
    frames: = (?:line_split|\w*line\w*(?:\.r?strip\([^)]*\))?\.split\().*\z
  - error: "^IndexError: list index out of range"
    frames: (?:[Rr]eader|[Dd]ataset)\w*(?:\.py|[/\\]).*\b(?:line|cols|fields|items|tokens)\[[1-9]\].*\z
causes:
  - en: A line is blank, uses spaces in place of tabs or the reverse, or has the separator inside a path or text.
    zh: 某一行为空、混用了空格和制表符，或路径、文本中含有分隔符。
    status: inferred
    fixes:
      - en: Print `repr(line)` before the split to find it, and compare it with a line of the toolkit's sample data.
        zh: 在切分之前打印 `repr(line)` 找到这一行，并与套件示例数据的格式对比。
sources:
  - PaddlePaddle/PaddleVideo#601
  - PaddlePaddle/PaddleFormers#581
examples:
  - |
    Traceback (most recent call last):
      File "reader.py", line 42, in main
        path, label = line.strip().split(' ')
    ValueError: not enough values to unpack (expected 2, got 1)
lookAlikes:
  - |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        loss, acc = model(x)
    ValueError: too many values to unpack (expected 2)
