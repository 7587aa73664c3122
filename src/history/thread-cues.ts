// How people write in issue threads, in Chinese and English. Each pattern is tested against one short,
// lower-case clause, and every gap in it is bounded.

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"));
}

/** Text that people's accounts post mechanically. Tested against the whole comment. */
export const BOILERPLATE = anyOf(
  /我们已经收到了您的问题|we've received your issue|are you satisfied with the resolution/,
  /haven\\?'t replied for more than|超过.{1,4}未回复|暂无更新|长(时间|期)(未|没有?|无)(回复|更新|响应|反馈)/,
  /no response for a long time|_from bot_|marked as stale|issue is stale|due to (inactivity|lack of activity)/,
  /(邮件|来信|信件).{0,4}收到|收到.{0,4}(邮件|来信)|自动回复|out of (the )?office|automatic reply|【报名】/,
  /<!-- ?paddle-triage/,
);

/** A stranger's "download this fix" is malware more often than help. */
export const DOWNLOAD_BAIT =
  /\b(fix|patch|update|setup)[\w-]{0,20}\.(zip|rar|7z|exe)\b|mediafire\.com|mega\.nz/;

export const QUESTION = anyOf(
  /[?？]$|(吗|嘛|么|了没|没有啊)[呀啊呢]?[。.!！~]?$|请问|求问|如何|怎么|怎样|咋|是否|有没有|是不是/,
  /^(have|has|did|does|do|is|are|was|how|any) (you|anyone|anybody|this|it|there|did|do|to|can|update|news|luck)\b/,
);

/** The problem is gone. */
export const SUCCESS = anyOf(
  /已经?.{0,2}解决|解决(了|啦|掉)|(后|完美|成功|得以|得到|问题)解决|搞定|(?<![不没])(好|行|可以|正常|成功|通过|ok)(了|啦)/,
  /(跑|调|走)通|跑起来了|没(有)?(问题|报错|错误)了|不(再|会再?)?(报错|出现|崩溃?|卡住?)了|(不再|没再|没有再|未再)(报|出现|崩|卡)/,
  /(可以|能够?|已经?|恢复|后|就)(正常|成功|顺利)|(可以|能).{1,6}了[。!！~]?$|亲测|(确实|的确)(可以|有效|有用|好用|是)|管用|(问题|错误|报错)(就)?消失|(运行|安装|编译|训练|验证|测试)(成功|正常|通过)/,
  /\b(it|that|this|which|now|everything|all) (\w+ ){0,2}(works|worked|helped|did it)\b|^(works|worked|solved|fixed|resolved)\b/,
  /\bwork(s|ed|ing) (now|again|fine|great|well|perfectly|for me|like a charm|as expected)|\b(is|are|it's|now|got it) working\b/,
  /\b(solved|resolved|fixed|fixes|solves) (it|this|that|mine|my|the|by|now|after|with)\b|\b(problem|issue|error|it's|is|was|been|now) (solved|resolved|fixed|gone)\b/,
  /did the trick|went away|goes away|disappear(s|ed)|no longer (crash|fail|hang|occur|happen|appear|see|get)|no more error|figured (it|this) out|that was (it|the)|\b(runs|ran|installs|builds|loads|trains) (fine|now|successfully|normally)|all good/,
);

/** A hope, a condition or a plan, which makes a word of success no report of one. */
export const HYPOTHETICAL = anyOf(
  /如果|假如|若|应该|也许|或许|可能|希望|理论上|按理|尽快|将会?|正在|看看|看下|能否|能不能|试试|等.{0,8}(解决|修复)/,
  /\b(if|should|would|will|might|may|hope|hopefully|whether|once|until|supposed|going to|let me know|working on)\b|'ll\b/,
);

/** It works elsewhere, which narrows the problem down without ending it. */
export const ELSEWHERE = anyOf(
  /我(们)?这边|我(们)?(本地|这里)|另一台|其他机器|别的(机器|电脑|模型)|之前|以前|原来(可以|能)|单卡|cpu ?(上|下|版本?|是)|无法复现|没有?复现/,
  /\b(on (my|our) (side|end)|another (machine|pc|computer)|other (machine|model)s?|used to|previously|on (the )?cpu|single (gpu|card)|(can't|cannot|couldn't) reproduce)\b/,
);

/** The advice failed, or the problem is still there. */
export const DENIAL = anyOf(
  /(还是|仍然?|依然|依旧|照样|同样|也)(会|是|有)?.{0,4}(不行|不对|不能|不可以|无法|报|出错|失败|一样|这样|存在|崩|卡|出现|没用|错误)/,
  /不行|没用|无效|不管用|不起作用|没有?(效果|作用|变化|改善)|(没有?|未|无法|不能)(能|得到)?(解决|修复|成功)|解决不了|并没有|问题依旧|又(报|出现)/,
  /\bstill (\w+ ){0,2}(fail|crash|hang|get|see|happen|occur|the same|not|no|broken|there|present|exist|error|have|has|throw|can't|cannot|doesn't)/,
  /(n't|\bnot|\bnever) (\w+ ){0,2}(work|help|fix|solve|resolve|change)|no (luck|effect|change|difference|avail)|persists|same (error|result|crash)|\bneither\b|none of/,
);

/** Someone else has the problem too. */
export const ME_TOO = anyOf(
  /同问|同求|\+1|(同样|一样|相同|类似)的?(问题|错误|报错|情况)|一模一样|我也(是|遇到|碰到|出现|有)|也遇到/,
  /\bsame (problem|issue|here)|me too|\balso (have|having|get|getting|see|seeing|facing|hit)/,
);

/** A second problem begins, so what follows says nothing about the first. */
export const NEW_PROBLEM =
  /新的?(问题|错误|报错)|另(外)?一?个(问题|错误)|(别|其他)的(问题|错误)|\b(new|another|different|separate) (problem|issue|error|question)/;

/** Asks the reporter for facts. */
export const INFO_REQUEST = anyOf(
  /提供|贴(一?下|出|上)|发(一?下|出来|给我)|补充|给(个|出|一?下)|描述(一?下|清楚)|复现(代码|步骤|脚本|方法|demo)|(什么|哪个|哪些)(版本|环境|模型|系统)|版本(是|号是?)(多少|什么)|完整的?(报错|日志|log)|glog_v|call_stack_level/,
  /\b(provide|share|post|paste|attach|send|upload|tell (me|us)|show (me|us))\b|\b(which|what) (\w+ )?version|reproduc(er|ible|tion)|more (details|information)/,
);

/** Promises, hand-offs and answers given in private: nothing that a reader can use. */
export const DEFERRAL = anyOf(
  /(我们?|这边|同学|同事).{0,6}(看一?下|看看|排查|跟进|定位|确认|复现|反馈|评估|考虑)|正在(修复|排查|处理|定位|开发)|(会|将|尽快|后续).{0,8}(修复|支持|处理|跟进|回复|解决)|帮忙看|已(经)?(反馈|记录|转)|请(耐心|稍)|(hi|如流|微信|qq|线下|私下|私聊).{0,3}(联系|沟通|回复)|厂内|移步|[到去].{1,24}提.{0,3}(issue|问)/,
  /\b(look|looking) (into|at)|take a look|investigat|working on|get back to you|\b(will|'ll) (\w+ )?(fix|check|support|follow|try|update)|forwarded|stay tuned|\b(open|file|ask|report|raise) .{0,20}\b(in|at|on) .{0,30}repo/,
);

/** Tells someone what to do, or says what was done. */
export const ACTION = anyOf(
  /升级|升到|降级|降到|降低|降为|回退|更新[到至一下]|重装|重新(安装|编译|导出|下载)|卸载|[换改](成|为|用|到|了|回|个|一?下)|更换|替换|修改|切换|设置|设[为成]|指定|添加|加(上|入|个|一|了)|删(除|掉|了)|去掉|注释|关[闭掉](?!.{0,3}issue)|禁用|开启|调[小大低高整]|减[小少]|增[大加]|放[到在]|拷贝|复制|软链|转[成为换]|装(了|上|一下|个)|安装.{1,30}(后|即可|就)/,
  /建议|推荐|试(试|一?下)|尝试|(可以|请|需要?|要|得|必须|应该?|直接|先)(先|直接|再)?(使用|用|安装|装|通过|把|将|在|调用|执行|运行|检查|确保|保证)|即可|就(行|好|可以)|解决(办法|方法|方案)|用.{1,30}(代替|替代)/,
  /\b(upgrad|downgrad|reinstall|uninstall|switch|replac|remov|delet|disabl|enabl|reduc|increas|renam|rebuil|recompil|revert|pinn|convert|chang)(e|es|ed|ing|d|t)?\b|\b(workaround|solution|instead|make sure|recommend|suggest|the fix)\b/,
  /(^|\b(please|can|could|should|must|to|just|then|and|by|after|i|you) )(try|use|used|using|set|setting|add|added|adding|install|installed|installing|update|updated|updating|pass|call|export|put|copy|copied|move|moved|lower|pin|wrap)\b/,
);

/** A command or setting to paste. Tested against code too. */
export const COMMAND =
  /\b(pip3?|conda|apt|apt-get|yum|brew) (un)?install\b|\bexport \w+=|\bln -s|\bflags_(?!call_stack)\w+ ?=|--shm-size|\s-d[a-z_]+=(on|off)/;

/** Names the cause, or says that this is how things are. */
export const EXPLANATION = anyOf(
  /原因|因为|由于|导致|造成|引起|不(支持|兼容|匹配|一致)|[只仅](支持|能)|[未没]有?(支持|提供)|符合预期|正常(现象|的)|不影响|忽略|是.{1,20}的?问题|缺少|太(低|高|旧|老|大|小)|不[足够]/,
  /\b(because|caused by|due to|the (cause|reason)|turn(s|ed) out|(not|n't) (yet )?(support|compatible)|unsupported|incompatible|only (support|work)|requires?|expected behaviou?r|by design|harmless|ignore|mismatch|too (old|new|large|small))/,
);

/** Sends the reader to another thread or to the documentation. */
export const POINTER =
  /参考|参见|参照|详见|可见|请看|看(一?下)?这|见 ?(#|http)|重复|同样的问题|\b(duplicate of|dup of|same as|see|refer to|follow|check out|answered in|tracked in)\b/;
export const REFERENCE = /https?:\/\/|#\d+|文档|教程|\b(docs?|documentation|faq|readme|guide)\b/;

/** The project itself was changed. */
export const FIX_LANDED = anyOf(
  /已经?.{0,30}(修复|修正|修好|合入|合并|fix)|(修复|修正|合入|合并)了|已经?(支持|更新|补充|修改|添加|上传|发布)/,
  /\b(fixed|resolved|addressed|corrected) (in|by|on|via|with) .{0,20}(#\d|http|\d\.\d|develop|main|master|nightly|latest|pr\b|release)|\b(been|was|is|now|already|have|we) (\w+ )?(fixed|merged)\b|^(fixed|merged)\b/,
);
export const PULL_REQUEST = /\/pull\/\d+|\bpr ?#?\d+/;
