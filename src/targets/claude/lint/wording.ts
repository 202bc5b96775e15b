// The words around a reference that show it is not meant to be there.

const GONE_IN_ENGLISH =
  /\b(no longer|not exist|n't exist|there is no|gone|removed|deleted|renamed|moved|replac(ed|es)|retired|deprecated|superseded|formerly|former|previously|used to|legacy|old|obsolete|instead of|rather than|not yet|planned|coming soon|check for|if (it |there |one |the file )?(is )?(exists?|present|available|any)|(if|when|unless)\b[^.;]{0,60}\b(exists?|present|missing|absent))\b/;
const GONE_IN_OTHER_LANGUAGES =
  /削除|廃止|撤去|旧|以前|存在し|あれば|删除|刪除|移除|废弃|廢棄|不存在|삭제|폐기|제거|удал[её]н|\b(removid|eliminad|supprim|entfernt|gelöscht)/;
export const KNOWN_TO_BE_GONE = new RegExp(`${GONE_IN_ENGLISH.source}|${GONE_IN_OTHER_LANGUAGES.source}`, 'i');

/** Tested on the words before a reference, as are the next two. */
export const TO_BE_MADE =
  /\b((creat|writ|sav|generat|output|append|scaffold)\w*|produce[sd]?|add(s|ed|ing)?|store[sd]?|mkdir|touch|new)\b[^.;]*$|>\s*$/i;
export const DENIED = /\b(not|without|never)\W*$|\bno( \w+){0,3}\W*$/i;
export const TO_BE_READ =
  /\b(see|read|run|load|consult|follow|open|(is|are|lives?|defined|documented|described|located|found) (in|at))\b[^.;]{0,40}$/i;

/** In these languages the verb can follow the path. */
export const MADE_IN_OTHER_LANGUAGES = /作成|生成|出力|保存|创建|新建|输出|생성|작성/;
export const EXAMPLE = /\b(e\.g|examples?|such as|for instance|wrong|bad)\b|例|예시/i;
export const INTRODUCES_EXAMPLE =
  /\b(e\.g|for (example|instance)|such as|like|(examples?|format|wrong|bad|good)\W*:)|例/i;
export const ILLUSTRATION = new RegExp(`${EXAMPLE.source}|\\b(like|never|not|don't|avoid|or|if|optional(ly)?)\\b`, 'i');
export const PLACEHOLDER =
  /\b(N{2,}|x(?=\.)|X{2,}|xxx+|YYYY\w*|foo|bar|baz|name|example|feature|path\/to|(my|your|some)[-_]?\w+)\b|\.\.\.|[[\]]/i;
