/** The same text as other people save or type it. Each should read as the tidy one does. */
export function untidy(text) {
  return [
    text,
    `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
    text.replaceAll('\n', '\r'),
    `\n\n${text.replaceAll('\n', '  \n')}\n\n`,
  ];
}

/** The same for a sheet written with commas, whose cells hold none. */
export function untidySheets(text) {
  return [',', ';', '\t']
    .flatMap((separator) =>
      [
        text,
        text.replaceAll(',', ' , '),
        text.replace(/\n(?=.*$)/, '\n,,\n'),
        `Second draft of the Côte\n\n${text}`,
      ].map((sheet) => sheet.replaceAll(',', separator)),
    )
    .flatMap(untidy);
}
