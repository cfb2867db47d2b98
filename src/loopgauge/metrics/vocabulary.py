"""How people speak of code and of its faults, in English and Chinese.

Each entry is a pattern for lower-case text. An English one starts at the start of a word.
"""

import functools
import re


def _words(pattern: str) -> re.Pattern[str]:
    """A line may be broken after any bar."""
    joined = re.sub(r"\|\s+", "|", pattern)
    return re.compile(rf"(?:(?<![a-z_])|(?![a-z]))(?:{joined})", re.ASCII)


def _pieces(code: str) -> frozenset[str]:
    """A tilde stands for a space."""
    return frozenset(piece.replace("~", " ") for piece in code.split())


# Pieces of code, and the words for what they do, or for what goes wrong without them.
MEANINGS = {
    _pieces(code): _words(pattern)
    for code, pattern in {
        "+ +=": r"""add(s|ed|ing|ition)?\b|plus|increment|sum(s|med|ming)?\b|accumulat|advanc|
            running total|goes up|(un|under)?count|includ|linear|next|following|concatenat|加|递增|
            求和|累计|计入|算上|下一|次日|拼接""",
        "- -=": r"""subtract|minus|decrement|deduct|negat|differen|goes down|reduc|decreas|signs?\b|
            t(ake|ook)\w* (\w+ ){0,2}(off|out|away)|back\b|previous|\w+ before|room for|reserv|减|
            扣|负|符号|前一|上一|预留""",
        "* *=": r"multipl|times\b|product|doubl|tripl|scal(e|ing)|weight|乘|倍",
        "/ /=": r"(true|float|floating.point|real|plain) divi|divi[ds]|floats?\b|除以|除法|浮点",
        "// //=": r"""floor|integer.divi|truncat|round\w* (\w+ ){0,3}down|divid|hal(f|v)|整除|
            地板除|向下取整|截断|一半""",
        "% divmod": r"""modul|remainder|wrap|divisib|multiples?\b|align|still includ|carr(y|ie)|
            leftover|取模|取余|余数|回绕|整数倍|对齐|进位""",
        "** pow": r"power|exponen|squar|cub(e|ing)|幂|平方|指数",
        "<unpack>": r"unpack|splat|star\b|spread|flatten|nested|list of \w* ?lists|解包|展开|嵌套",
        "<slice>": r"""slic|includ|all (of )?the|cut|truncat|limit|top \w|first (n|\d|two|three)|
            whole|entire|切片|截|前 ?\w ?[个位名]|整个""",
        "< <=": r"less\b|smaller|below|under\b|lower than|negative|at most|小于|低于|不超过|负数",
        "> >=": r"greater|larger|above|exceed|more than|positive|at least|大于|超过|高于",
        "== is": r"equal|exactly|identi|same object|相等|等于|恰好|同一个对象",
        "!=": r"unequal|not equal|inequal|differ|exclud|except|不等|排除",
        "and all": r"""both\b|conjunction|all of|every\b|(just|only|any) one|同时|两个条件|都满足|
            所有""",
        "or any": r"""either|disjunction|any of|any one|at least one|fall\w*.?back|default|absent|
            one (\w+ ){1,3}enough|(is|are|be|as|has) none|任一|任意一|或|默认|缺省|兜底|回退""",
        "not": r"negat|falsy|truth|invert|opposite|取反|否定|真值|假值",
        "None": r"none\b|null|falsy|truthi|空值|真值|假值",
        "min": r"""smaller|lower of|upper (bound|limit)|ceiling|min(imum)?\b|smallest|lowest|earlie|
            shortest|tight|strictest|caps?\b|(un)?capp|clamp|shorten|limited|exceed|较小|封顶|最小|
            最早|上限|截短|缩短|超过|限制""",
        "max": r"""larger|bigge(r|st)|lower (bound|limit)|(below|under) zero|negative|max(imum)?\b|
            largest|highest|late(r|st)|longest|furthest|most\b|clamp|back(ward| to)|负数|最大|最晚|
            限制|下限|较大|倒退""",
        "abs": r"absolute|magnitude|signs?\b|signed|negative|绝对值|负|符号",
        "len": r"length|count(s|ing)?\b|size\b|number of|denominator|how many|长度|个数|数量|分母",
        "sum": r"sum(s|med|ming)?\b|total|add\w* up|求和|总和",
        "round quantize floor": r"nearest|truncat|截断|round|四舍五入|舍入|取整",
        "round ROUND_HALF_UP": r"banker|to (the )?even|half.(to.)?even|hal(f|ves).up|银行家|偶数",
        "ceil": r"ceil|round\w* (\w+ ){0,3}(up|down)|floor|partial|started|取整|进一|整除|不满",
        "floor": r"floor|truncat|round\w* (\w+ ){0,3}down|向下取整",
        "int float Decimal Fraction": r"""integer|convert|conversion|cast|pars|numeric|(as|still|
            are|is) (a )?str|lexicograph|字符串|as text|truncat|precision|float|整数|转换|转成|转为|
            浮点|精度|字典序""",
        "str isoformat strftime decode": r"""str(ing)?s?\b|text\b|bytes|objects?\b|convert|
            conversion|cast|stringif|format|字符串|转换|转成|转为|字节|对象""",
        "encode bytes big little": r"endian|byte|significant|字节",
        "sorted sort": r"""alphabetic|chronolog|ascending|(un)?sort|(un)?order|tie.?break|排序|顺序|
            有序|无序|乱序""",
        "key": r"sort key|(sort|order)\w* by|tie|排序键|按.{1,8}排|并列",
        "reverse reversed": r"""revers|descending|ascending|backward|(\w+est|recent|least|
            most) (\w+ )?first|bottom.up|top.down|倒[序着]|逆序|[升降]序|反[转向]|方向|
            自[底顶上下]""",
        "lower upper casefold swapcase islower isupper IGNORECASE": r"""lower.?cas|upper.?cas|
            capital|case.(in)?sensitiv|case.?fold|(ignor\w+|letter|one|same|mixed|in|by|
            normali\w+( the)?) case\b(?! of)|casing|大小写|小写|大写""",
        "strip lstrip rstrip": r"""去掉|去除|(un)?strip|(un)?trim|whitespace|spaces?\b|trailing|
            leading|padd|空格|空白|首尾""",
        'split splitlines partition rsplit rpartition join "~" ""': r"""split|separat|delimit|join|
            spaces?\b|whitespace|分割|拆分|切分|分隔|拼接|空格""",
        "startswith removeprefix": r"prefix|(start|begin)s? with|前缀|开头",
        "endswith removesuffix": r"suffix|ends? with|后缀|结尾",
        "fullmatch match search $ ^": r"""anchor|prefix|(whole|entire|full) (string|text|input|name|
            match)|trailing|锚|整个|前缀|完整匹配""",
        "search match": r"(at|from) the (start|beginning)|anywhere|middle|开头|中间",
        "findall finditer count": r"only the first|(all|every) (match|occurrence)|只.{0,6}第一",
        "set seen fromkeys unique": r"""duplicat|dedup|uniq|distinct|repeat|sets\b|identical|
            collaps|去重|重复|集合""",
        "copy deepcopy list dict": r"""cop(y|ie)|alias|mutat|in.place|shar(e|ing)|same (list|dict|
            obj)|caller's|referenc|original|调用方|传入|复制|拷贝|副本|原地|别名|共享|共用|引用""",
        "deepcopy": r"deep|shallow|nested|inner|outer|top.level|深|浅|嵌套|[内外]层",
        "list tuple <list>": r"""iterator|generator|exhaust|consum|lazy|materiali|one.shot|drain|
            single.(use|pass)|used up|一次性|迭代器|生成器|耗尽|元组""",
        "append extend add insert appendleft update": r"""append|add(s|ed|ing)?\b|push|record|flush|
            stor(e|ing)|emit|nest|flatten|mark|追加|添加|加入|记录|放入|写入""",
        "pop popleft remove discard del clear": r"""remov|pop|delet|evict|clear|drop|discard|
            (stay|remain|left|leave)s? (\w+ ){0,2}in\b|still (in|there)|删|移除|弹出|清|
            去掉|留在""",
        "get setdefault defaultdict Counter": r"""default|missing key|absent|not (yet )?in the|
            unseen|unknown|first time|first occurrence|未知|默认|不存在|第一次|首次""",
        "break return": r"""stop|break|exit|returns none|falls off|abort|keeps? going|carr\w+ on|
            continues|early|bail|ends the|跳出|停|终止|退出|提前""",
        "continue filter": r"skip|ignor|exclud|filter|跳过|忽略|排除|过滤",
        "MULTILINE DOTALL": r"(each|every|first) line|newline|multi.?line|每一?行|换行|多行",
        "total_seconds seconds days": r"component|whole days|天数|总秒数",
        "feff": r"bom\b|byte.order",
        "escape quote": r"escap|metachar|special char|literal|转义|特殊字符",
        "replace sub translate": r"replac|normali|substitut|替换|规范化|统一",
        "isdigit isalpha isalnum isascii \\d \\D \\w": r"digit|letter|punctuation|数字|字母|标点",
        "\\s \\b": r"whitespace|spaces?\b|gaps?\b|boundar|whole word|空白|空格|边界",
        "? *": r"optional|mandatory|requir|demand|zero or|greedy|可选|必[须需]|强制|贪婪",
        "yield": r"yield|generator|生成器|产出",
        "items values keys": r"keys\b|values\b|pairs|键|值",
        "zip zip_longest": r"short(er|est)|pair|较短|配对",
        "pairwise combinations permutations product": r"""adjacent|neighbo|consecutive|(every|all|
            each) pair|both orders|itself|相邻|两两|每一?对""",
        "id eq": r"identi|equal|duplicate|by value|same key|one key|相同|一样|重复|同一个",
        "range": r"range|bound|范围",
        "elif else": r"branch|fall(s|ing)? through|otherwise|always|分支|总是|一律",
        "nonlocal global": r"local|scope|局部|作用域",
        "heappush heappop heapify deque popleft": r"heap|queue|stack|[fl]ifo|oldest|堆|队列|栈",
        "True False": r"invert|opposite|反",
        "return": r"return|返回",
        "raise": r"rais|reject|validat|refus|accept|抛|拒绝|校验|报错",
        "try except": r"catch|caught|uncaught|unhandled|swallow|handler|捕获|吞",
        "while for": r"""only the first|只.{0,6}第一|only once|repeat|loop|until|single|while\b|
            (only|just|at most) (\w+ )?one|chain|recurs|只.{0,6}一[次条个层步]|循环|反复|递归""",
        "isinstance bool": r"type check|bool|subclass|类型|布尔",
        "import": r"import|导入",
        "enumerate index": r"index|position|下标|索引|位置",
        "insert appendleft": r"front|prepend|(at|to) the (start|beginning)|最前|开头",
        "append": r"(at|to) the (end|back)|末尾|最后",
        "ljust rjust zfill 02 03 04": r"leading zero|digits\b|width|前导零|位数|pad|补零|补齐|填充",
        "ljust lstrip rjust rstrip rsplit rpartition rfind": r"side|left|right|[左右]",
        '""': r"empty|nothing between|delet|空字符串|空串",
        '"~"': r"spaces?\b|空格",
        "0": r"zero|first|零|第一",
        "1": r"one\b|second\b",
        "-1": r"last|final|最后|末尾",
        "2": r"two\b|twice|doubl|half|halv|两|二|半",
        "3": r"three|third|tripl|三",
        "4": r"four|四",
    }.items()
}

# The names of the marks that a string may hold.
MARKS = {
    mark: _words(pattern)
    for mark, pattern in {
        ",": "comma|逗号",
        ";": "semicolon|分号",
        ".": r"dots?\b|point|period|点号|小数点|句点",
        ":": "colon|冒号",
        "-": "dash|hyphen|minus|横线|连字符",
        "_": "underscore|下划线",
        "/": "slash|斜杠",
        " ": r"spaces?\b|空格",
        **dict.fromkeys("()[]{}", "bracket|paren|brace|括号"),
    }.items()
}
# Prose translates the names in the code, or has other words for them.
NAMES = {
    name: _words(words)
    for names, _, words in (
        pair.partition(":")
        for pair in """
        year:年 month:月 week,weekday:周|星期|monday|sunday day:[天日]|overnight hour:小时
        minute:分钟 second:秒 date:日期|[天日] time,at,now,moment,stamp:时间|时刻|time|clock|elapsed
        start,begin,since:开始|起点|起始|偏移|offset|begin|start|open first:第一|首|初始|initial
        end,stop,until:结束|终点|末|end|clos|finish last,latest:最后|上一|最新|final|newest|recent
        next:下一 prev,previous:上一|前一|prior|last count,n,number:计数|次数|数量|个数|count
        total,spent,used:总|合计|累计|sum|total size:大小 width:宽 name:名 key:键 value:值
        limit,cap,max:上限|限制|限额|ceiling|limit
        index,position,place,i:下标|索引|位置|index|position line,row,record,entry:行|记录|row|entr
        word,term:词 char,letter:字符|字母 text:文本 price,cost:价|费用|成本
        amount,cent:金额|数量|amount|money quantity,unit:数量|单位 balance:余额 rate:率 tax:税
        fee,charge:费 score:分数|成绩 level:层级|级别 depth:深度 path:路径
        parent,base:父|上级|基准|ancestor|above|parent|older
        child,children:子|descendant|below|child user,customer,viewer:用户|客户|人
        left,remaining,spare,leftover,rest:左|剩|余|remain|left right:右
        seen,visited:见过|访问过|seen|visit current:当前 offset:偏移 digit,isdigit:数字 replace:替换
        escape:转义 weight,gram:重|weigh|heav order:订单 item:元素|条目|项 page:页 status,state:状态
        window:窗口 timeout:超时 deadline:截止 wait,delay:等待|延迟 default:默认|缺省 prefix:前缀
        suffix:后缀 zone,tzinfo,astimezone:时区|time.?zone|local holiday:假日 pause:暂停
        session:会话 stock,available:库存|stock budget:预算 rank:名次|排名 group:组
        sign:符号|正负|负 share:份 header:表头|标题 email,address:邮箱|地址 domain:域名
        id:编号|identifier step:步 gap:间隔 cell:格 cache:缓存 source:来源|依赖|depend
        """.split()  # noqa: SIM905
    )
    for name in names.split(",")
}

# Kinds of fault. `metrics/kinds.py` says which of them an edit mends.
FAULTS = {
    "off_by_one": _words(
        r"""off.by.(one|1)|(one (\w+ )?too (many|few|low|high|large|small|big|far|early|late))|
        one (short|past|more|less|fewer|extra|early|late|off|beyond)|(zero|one|[01]).(based|
        indexed)|fencepost|(in|ex)clusive|strict|boundary|(exclud|omit|skip|miss|drop|los|ignor|
        includ|leav)\w* (out )?the (very )?(last|first|final|end)|(last|first|
        final) (\w+ ){1,3}(never|skipped|missed|dropped|left out|excluded|lost)|
        stops? (\w+ )?(early|short|before)|(start|count)\w* (at|from) (index )?(zero|one|[01])\b|
        exactly|ties?\b|equal to|touch|(hits?|reach\w*|rejects?|allows?|accepts?) (zero|0)|zero is|
        one (\w+ )?(after|before)|(back|forward) one|by (a|one) \w+|just (past|beyond)|
        at the (limit|boundary)|[少多].{0,4}一[个天位次行页格周年]|等于|[0零] ?也|差一|差了?[一1]|
        [少多]了?算?[一1]|边界|[开闭]区间|漏.{0,3}(最后|第一)|(最后|第)一.{0,8}(漏|丢|跳过)|
        从 ?[01零一] ?开始|恰好|正好|刚好|严格"""
    ),
    "swapped": _words(
        r"""order|mixed up|顺序|反过来|swap|revers|backwards|invert|flip|wrong (way|order|
        direction)|opposite|transpos|other way|vice versa|back to front|upside|wrong sign|exchang|
        in front of|wrong (side|end)|when (it|
        the \w+) (is supposed|should)|(a|de)scending|[取减接传排]反|[升降]序|方向|
        反了|颠倒|互换|对调|写反|弄反|相反|顺序(错|不对)"""
    ),
    "misplaced": _words(
        r"""(every|each) (trip|time|turn|round)|per.iteration|belongs|above|below|(de|un)dent|mov(e|
        ing)|outside|inside|nested|每[次轮]|[移挪放]到|(de|un)?indent|(in|
        out)side (of )?the (\w+ )?(loop|if|branch|block|for|while)|too (early|late|soon)|(before|
        after)\b|only (\w+ )?(when|if|on|in|once|for)|只[在有]|first (iteration|pass)|(every|
        each) (iteration|pass)|缩进|循环体?[内外里]|之前|之后|先.{1,20}[再才]|提前|太早"""
    ),
    "precedence": _words(r"precedence|parenthes|bracket|binds? (more )?tight|优先级|括号"),
    "unguarded": _words(
        r"""no \w+ at all|when there (is|are) no|fall(s|ing)? through|allow|lets?\b|missing (check|
        case|branch)|没有?考虑|guard|special.cas|absent|accept|when there's no|no (default|fall)|
        edge case|base case|unconditional|unchecked|unhandled|(no|never|without|missing|n't|not|
        forg[eo]t\w*( to)?) (\w+ ){0,2}(check|handl|test|filter|skip|valid|exclud|reject|remov|
        drop)|(empty|blank)\b|(can|may|is|be) (be )?none|[没未不缺少][有]?.{0,6}(判断|检查|处理|
        过滤|校验|跳过)|特判|为空|空列表|空输入"""
    ),
    "overwritten": _words(r"""only the (last|final|latest)|accumulat|只.{0,6}最后|累加|overwrit|
        overrid|clobber|replac(es|ing)|reassign|shadow|wip(e|ing)|wins?\b|re-?creat|assigns|
        survives|覆盖|遮蔽|冲掉|新建"""),
    "rounding": _words(r"round|truncat|floor|integer divi|nearest|四舍五入|舍入|截断|取整|整除"),
    "wrong_end": _words(
        r"""(first|earli|oldest|lowest|least|small|start|front|top|left).{0,80}\b(last|late|newest|
        recent|highest|most|larg|end|back|bottom|right)|(last|late|newest|recent|highest|most|larg|
        end|bottom).{0,80}\b(first|earli|oldest|lowest|least|small|start|front|top)|\w+est first|
        sorts? (before|after|first|last)|方向|最[低高小大早晚新旧前后]|第一"""
    ),
    "unbounded": _words(
        r"""cap(s|ped)?\b|uncapp|clamp|clip|limit|maximum|minimum|ceiling|bound|exceed|beyond|
        past\b|negative|below|封顶|[上下]限|限制|超[过出]|负"""
    ),
    "discarded": _words(r"""discard|thr[oe]w\w* (\w+ ){0,2}away|immutable|returns a new|unused|
        (not|never|n't) (\w+ )?(assign|stor|sav|kep|us)|in.place|返回值|赋值|保存|丢弃|不可变"""),
    "repeated": _words(r"twice|double|already|again|second time|两[次遍]|重复|已经|又"),
    "truthiness": _words(r"fals[ey]|truth|zero|(?<![\d.])0\b|真值|假值|零"),
    "unit": _words(r"""units?\b|conver|thousand|hundred|times too|factor|percent|milli|scal|单位|
        换算|倍"""),
    "wrong_type": _words(
        r"""(is|are|still|as|returns?|gives?|into|to|on|with|against|not|raw|digit) (an? |
        the )?(\w+ )?
        (str(ing)?|int(eger)?|tuple|byte|float|list|set|dict|object|text)s?\b|
        conver|[是成为按回].{0,4}(字符串|整数|元组|列表|集合|对象)""".replace("\n        (", "(")
    ),
    "not_reset": _words(r"""re-?creat|cleared|shared (across|between|by)|once\b|共[用享]|重新|reset|
        reinit|carr(y|ies|ied) over|stale|left.?over|重置|清零|清空|残留"""),
    "initial_value": _words(r"""initial|(start|begin)\w* (out )?(at|from|as|with)|seed|初始|初值|
        起始|从.{1,6}开始"""),
    "wrong_number": _words(
        r"factor|coefficient|multiplier|threshold|constant|typed|系数|阈值|常量|写"
    ),
    "misspelt": _words(
        r"""typo|capital|misspel|mistyp|spell|undefined|(not|never|n't) (been )?(defined|assigned|
        imported)|(not|n't) exist|no such|has no (attribute|method)|wrong (variable )?name|unbound|
        unassigned|before (it is |it's |being )?assign|拼写|拼错|笔误|写错|写成|打错|未定义|
        没有定义|不存在|没有?导入|未导入"""
    ),
    "syntax": _words(
        r"""colon|unclosed|unbalanced|unmatched|unterminated|never closed|closing (paren|bracket|
        quote)|冒号|闭合|右括号|引号"""
    ),
    "slow": _words(
        r"""quadratic|o\(n|linear (scan|search)|nested loop|exponential|memoi|infinite|endless|
        forever|never (ends|terminat|advanc|stops)|死循环|无限|平方级|复杂度|线性"""
    ),
}
LACKS = _words(
    r"""untouched|unchanged|stays?\b|still|keeps?\b|as (is|given|typed)|raw|whole|entire|仍|
    还[是在]|直接|整个|missing|never|without|forg[eo]t|omit|lack|ignor|no\b|not\b|\w+n't|needs?\b|
    fails? to|left out|un\w+ed|only|忽略|缺|没|漏|未|忘|少了|不[会做再]|只|
    alone|just\b|nothing|nowhere|straight|direct|plain|assum|regardless|always|无|一律"""
)
OMISSION = _words(
    r"""never|missing|forg[eo]t|omit|ignor|no \w+|only|alone|without|(not|\w+n't) (\w+ )?\w+ed\b|
    still|left|没|未|漏|忘|缺|只|仍"""
)
CONTRAST = _words(r"""meant|wanted|supposed|intended|wrote|ha(s|ve) to|whereas|when it|不是|
    [写用取]成|本[该应]|instead|rather|should|must|needs?\b|, not\b|where|but\b|而不是|而非|应该?|
    却|要""")

# The words for each kind that are seldom used but to blame.
BLAMES = {
    kind: _words(pattern)
    for kind, pattern in {
        "off_by_one": r"""off.by.one|(zero|one|[01]).based|(in|ex)clusive|strict|one too|
            (starts?|counts?) (at|from) [01]|one \w* ?(early|short)|差一|[开闭]区间""",
        "rounding": r"round(ing|(s|ed)? (up|down|to))|(integer|floor) division|舍入|整除",
        "swapped": r"""swap|inverted|(is|are) reversed|backwards|flip|wrong (way|order|end)|(a|
            de)scending|(newest|oldest) first|反了|颠倒|互换""",
        "precedence": r"precedence|优先级",
        "misspelt": r"typo|misspel|拼写",
        "unguarded": r"empty (list|input|string)|edge case|空列表|空输入",
        "not_reset": r"reset|stale|shared (across|between)|重置",
        "slow": r"quadratic|infinite|死循环",
        "misplaced": r"""indent|(ed|runs?|read|happens?) (before|after|outside|inside)|too (early|
            late)|before (it|its|the|they)\b|缩进|之前|先于""",
        "repeated": r"ed twice|两次",
        "truthiness": r"falsy|假值",
        "discarded": r"result is (discard|thrown)|returns (none|a new)",
        "wrong_type": r"""(as|holds?|are|is|returns?) (an? )?(\w+ )?(str\b|string|float|tuple|
            iterator)|lexicograph|[是成按]了?字符串""",
    }.items()
}
# Causes that are often guessed, and the code that a mend of each would have to touch.
GUESSES = {
    _pieces(code): _words(pattern)
    for code, pattern in {
        "round int float Decimal Fraction / // ceil floor": r"floating|precision|浮点|精度",
        "lower upper casefold swapcase islower isupper IGNORECASE": r"""case.(in)?sensitiv|
            lower.?cas|upper.?cas|大小写""",
        'strip lstrip rstrip split "~" "" \\s \\b': r"whitespace|空白",
        "copy deepcopy list dict [ sorted None": r"""mutat|alias|in.place|mutable|shallow copy|原地|
            别名|可变|拷贝""",
        "list tuple [ <list> <slice> reversed map filter": r"exhaust|lazy|lazily|耗尽|惰性",
        "sorted sort key reverse": r"""(un|not )stable|unsorted|(not|never|n't) sorted|不稳定|
            没有?排序""",
        "encode decode normalize": r"unicode|encoding|locale|编码",
        "Lock cache": r"race\b|thread|concurren|overflow|竞争|线程|并发|溢出",
        "int str float isinstance list tuple": r"wrong type|type (mismatch|error|conver)|类型",
        "?": r"greedy|贪婪",
    }.items()
}
_EFFECT = re.compile(
    r"(?:,? so\b(?! far)|, (?:which|hence|giving|making|leaving|causing)\b|所以|因此|导致|于是)"
    r"(?:[^.;。；\n]|\.(?=\S))*"
)
HEDGE = _words(
    r"""maybe|perhaps|possibl|(could|might|may) (also )?be|or else|or (an?|the|some|it)\b|either|
    one of|可能|也许|或许|或者|要么|还是"""
)
VAGUE = _words(
    r"""something|somehow|sometimes|(for|in) some|some kind|(problem|issue|bug|mistake)s? (with|in|
    here)|more careful|(n't|not) (quite )?right|is (off|broken|incorrect)\b|有点?问题|不太?对|
    不正确|某些"""
)
CLEARS = _words(
    r"""(is|are|looks?|seems?|works?) (all |both |actually |itself )?(fine|correct|right|ok|okay)\b|
    (is not|isn't|aren't) (the (problem|cause|issue|bug)|at fault)|nothing to do with|没有?问题|
    是对的|是正确的|无关"""
)
# A clause that tells of an edit, and one that gives a reason too.
EDIT = re.compile(
    r"\W{0,9}((so|now|then|and|the fix is to|fix(ed)?( it)?( by)?)\W+)?"
    r"(i|we|let me|let's)?('ll|'ve|'m| will| have| am| need to)? ?(now |just |also )?"
    r"((chang|replac|switch|updat|renam|rewr[io]t)(e|ed|ing)?\b.*( (to|with|for|into) |->|→)"
    r"|(add|remov|insert|delet|wrapp?)(e|ed|ing)? (`|an? |the (missing|extra|`)|\S+\W*$)"
    r"|us(e|ing) |swap(ped)? .* for )"
    r"|.{0,12}[把将].{1,60}(改|换|替换)[成为]|\W*我?已?经?(改用|换用|加上|添加|删掉|删除)"
)
REASON = _words(
    r"""because|since|so\b|as\b|which|but\b|was\b|were\b|otherwise|wrongly|mistake|accident|
    should|因为|由于|所以|导致|否则|原来|误|应"""
)
PLAN = re.compile(
    r"\W{0,9}(now|next|first|then|ok|okay)?\W{0,3}"
    r"(let me|let's|i'll|i will|i need to|going to)? ?(now |first )?"
    r"(look|check|read|run|rerun|re-run|inspect|open|search|see|try|test|verify|submit)(ing)?\b"
    r"(?= (at|the|it|again|for|whether|if|what|all|my|this|that)\b|\W*$)"
    r"|\W*(我|让我)?(先|再|来|现在|接下来)+(看|运行|跑|检查|读|试|提交)"
)
# Words that say nothing of a cause.
FILLER = frozenset(
    """
    a an the is are be been was were am do does did doesn isn didn don should would can could will
    may might must i you we it its they them me my our this that these those there here what which
    how why when where if or and but to of in on for with as at by from so just also not no s t ll
    has have had need needs let now then again some something somewhere somehow thing things seems
    looks like think probably maybe bug bugs buggy fault faulty error errors mistake problem issue
    wrong incorrect incorrectly broken bad off right correct correctly properly fix fixed fixing
    fixes mend change changed try trying test tests testing fail fails failed failing failure pass
    passes passed passing line lines code starter function logic result results output expected
    unexpected value gives give got get gets returns raises raised crash crashes exception cause
    causes caused work works done all one up out about because instead apply update edit see found
    """.split()  # noqa: SIM905
)
CHINESE_FILLER = re.compile(
    "代码|函数|逻辑|结果|输出|预期|测试|失败|错误|问题|修复|修改|一下|应该|可能|这里|这一|那里|地方|正确|通过|导致"
    "|[第行的了是有在这那我错不对再试个]"
)
_CHINESE = re.compile(r"[\u3400-\u9fff]+")


def terms(text: str) -> set[str]:
    """The stems of the words that say something, and pairs of Chinese characters."""
    words = {word for word in re.findall(r"[a-z]{2,}", text.lower()) if not word.endswith("error")}
    chinese = _CHINESE.findall(CHINESE_FILLER.sub(" ", text))
    pairs = {run[at : at + 2] for run in chinese for at in range(max(len(run) - 1, 1))}
    return {stem(word) for word in words - FILLER} | pairs


def without_effects(text: str) -> str:
    """A false cause has the same effects as the true one, so they tell the two apart badly."""
    return _EFFECT.sub("", text)


@functools.lru_cache(maxsize=8192)
def stem(word: str) -> str:
    word = word.lower()
    return re.sub(r"(?<=\w{3})(ing|ed|es|s|e|ly)$|(?<=^id)s$", "", word) if word.isalpha() else word
