// Both languages are brought to English before they are compared.

/** Messages that Chinese Windows and a Chinese locale print in translation. */
const SYSTEM_MESSAGES: Record<string, string> = {
  找不到指定的模块: "The specified module could not be found",
  找不到指定的程序: "The specified procedure could not be found",
  系统找不到指定的文件: "The system cannot find the file specified",
  系统找不到指定的路径: "The system cannot find the path specified",
  "动态链接库(DLL)初始化例程失败": "A dynamic link library (DLL) initialization routine failed",
  "不是有效的 Win32 应用程序": "is not a valid Win32 application",
  "页面文件太小，无法完成操作": "The paging file is too small for this operation to complete",
  拒绝访问: "Access is denied",
  没有那个文件或目录: "No such file or directory",
  无法打开共享对象文件: "cannot open shared object file",
  未定义的引用: "undefined reference",
  未定义的符号: "undefined symbol",
  权限不够: "Permission denied",
  段错误: "Segmentation fault",
  非法指令: "Illegal instruction",
  总线错误: "Bus error",
  核心已转储: "core dumped",
  已杀死: "Killed",
  已放弃: "Aborted",
};

/** The words in which people describe a failure that prints nothing, each after the English that it becomes. */
const WORDS: Record<string, string> = {
  hang: "卡住 卡死 挂起 夯住 hang住 stuck freezes frozen",
  crash: "崩溃 闪退 挂掉",
  "segmentation fault": "segfault",
  "gpu memory": "显存",
  memory: "内存",
  leak: "泄漏 泄露",
  gpu: "显卡",
  "multi gpu": "多卡",
  "single gpu": "单卡",
  "multi node": "多机",
  distributed: "分布式",
  deadlock: "死锁",
  timeout: "超时",
  slow: "很慢 太慢 变慢",
  install: "安装",
  compile: "编译",
  import: "导入",
  export: "导出",
  convert: "转换",
  load: "加载",
  save: "保存",
  download: "下载",
  train: "训练",
  inference: "推理",
  predict: "预测",
  deploy: "部署",
  quantize: "量化",
  model: "模型",
  dataset: "数据集",
  gradient: "梯度",
  backward: "反向传播",
  operator: "算子",
  accuracy: "精度 准确率",
  converge: "收敛",
  thread: "线程",
  driver: "驱动",
  version: "版本",
};

function translator(english: Map<string, string>, pad: string): (text: string) => string {
  const phrases = [...english.keys()].map((phrase) => phrase.replace(/[()]/g, "\\$&"));
  const pattern = new RegExp(phrases.join("|"), "g");
  return (text) => text.replace(pattern, (phrase) => `${pad}${english.get(phrase)}${pad}`);
}

export const translateSystemMessages = translator(new Map(Object.entries(SYSTEM_MESSAGES)), "");

/** Expects lower case. */
export const translateWords = translator(
  new Map([
    ...Object.entries(SYSTEM_MESSAGES),
    ...Object.entries(WORDS).flatMap(([english, words]) =>
      words.split(" ").map((word) => [word, english] as const),
    ),
  ]),
  " ",
);
