const DIGITS = ['không', 'một', 'hai', 'ba', 'bốn', 'năm', 'sáu', 'bảy', 'tám', 'chín'];

const SCALES = [
  { size: 1e9, name: 'tỷ' },
  { size: 1e6, name: 'triệu' },
  { size: 1e3, name: 'nghìn' },
];

function belowHundred(value: number): string {
  const [tens, ones] = [Math.floor(value / 10), value % 10];
  if (tens === 0) return `${DIGITS[ones]}`;

  const head = tens === 1 ? 'mười' : `${DIGITS[tens]} mươi`;
  if (ones === 0) return head;
  if (ones === 5) return `${head} lăm`;
  return `${head} ${ones === 1 && tens > 1 ? 'mốt' : DIGITS[ones]}`;
}

/** After a larger scale, empty hundreds are spoken: "một triệu không trăm năm mươi nghìn". */
function spell(value: number, followsScale: boolean): string {
  const scale = SCALES.find(({ size }) => value >= size);
  if (scale) {
    const rest = value % scale.size;
    const head = `${spell((value - rest) / scale.size, followsScale)} ${scale.name}`;
    return rest === 0 ? head : `${head} ${spell(rest, true)}`;
  }
  if (value < 100 && !followsScale) return belowHundred(value);

  const rest = value % 100;
  const head = `${DIGITS[(value - rest) / 100]} trăm`;
  return rest === 0 ? head : `${head} ${rest < 10 ? 'lẻ ' : ''}${belowHundred(rest)}`;
}

/** A whole amount as it is said aloud: "bảy tỷ chín trăm triệu đồng". */
export function amountInWords(amount: number): string {
  return `${spell(amount, false)} đồng`;
}
