// The pages of the on-screen keyboard. Each is in small letters, in rows of ten.

export interface Alphabet {
  /** On the key that turns to it. */
  label: string;
  rows: readonly string[];
}

export const NAME_ALPHABETS: readonly Alphabet[] = [
  { label: "ABC", rows: ["abcdefghij", "klmnopqrst", "uvwxyz-'.!", "1234567890"] },
  { label: "ÀÉÑ", rows: ["àáâãäåæçèé", "êëìíîïðñòó", "ôõöøœùúûüý", "ÿþßğışőűăț"] },
  { label: "ČŁŽ", rows: ["āąćčďđēėęě", "ģīįķĺļľłńņ", "ňŕřśšșťūůų", "źżžħċġŵŷİŋ"] },
  { label: "ΑΒΓ", rows: ["αβγδεζηθικ", "λμνξοπρσςτ", "υφχψωάέήίό", "ύώϊϋΐΰ-'.!"] },
  { label: "АБВ", rows: ["абвгдеёжзи", "йклмнопрст", "уфхцчшщъыь", "эюяіїєґўјљ", "њђћџѓќѕ-'."] },
];

/** For a host's name or number, and its port. */
export const ADDRESS_ALPHABETS: readonly Alphabet[] = [
  { label: "123", rows: ["1234567890", "abcdefghij", "klmnopqrst", "uvwxyz.:-_"] },
];
