// What spreadsheets and people write on a row with a total or an average. Such a label puts its row
// in doubt, and never skips it: Suma is a name too. The English words with more rules are in labels.ts.
//
// Some were checked against LibreOffice 7.4's translations, and against labels in files made by
// Excel. The rest are model-collected, and no native speaker has read them.

interface Words {
  /** These count as a word anywhere in a label, in any letter case: `Summe Rot`, but not `Summer`. */
  readonly anywhere?: readonly string[];
  /** These are also names or everyday words, as in `Soma Cruz`, so each must be the whole label. */
  readonly alone?: readonly string[];
}

export const WORDS_BY_LANGUAGE: Readonly<Record<string, Words>> = {
  English: { alone: ['all', 'overall'] },
  Arabic: { anywhere: ['المجموع', 'مجموع', 'الإجمالي', 'الاجمالي', 'إجمالي', 'المتوسط', 'متوسط'] },
  Bengali: { anywhere: ['মোট', 'সর্বমোট'] },
  Chinese: {
    anywhere: [
      '合计',
      '小计',
      '总计',
      '總計',
      '总和',
      '總和',
      '共计',
      '求和',
      '汇总',
      '平均',
      '平均值',
      '平均数',
    ],
  },
  Czech: { anywhere: ['celkem', 'součet', 'mezisoučet', 'průměr'] },
  'Danish, Norwegian, Swedish': {
    anywhere: [
      'totalt',
      'i alt',
      'summa',
      'totalsum',
      'totalsumma',
      'resultat',
      'gennemsnit',
      'gjennomsnitt',
      'genomsnitt',
      'snitt',
      'medelvärde',
      'middelverdi',
    ],
    alone: ['medel', 'middel', 'ø'],
  },
  Dutch: {
    anywhere: [
      'totaal',
      'totalen',
      'subtotaal',
      'eindtotaal',
      'resultaat',
      'gemiddeld',
      'gemiddelde',
    ],
    alone: ['som'],
  },
  Finnish: { anywhere: ['yhteensä', 'loppusumma', 'keskiarvo'] },
  French: { anywhere: ['totaux', 'somme', 'résultat', 'moyenne'] },
  German: {
    anywhere: [
      'summe',
      'zwischensumme',
      'gesamtsumme',
      'gesamt',
      'insgesamt',
      'ergebnis',
      'teilergebnis',
      'gesamtergebnis',
      'mittelwert',
      'durchschnitt',
      'schnitt',
    ],
  },
  Greek: { anywhere: ['σύνολο', 'συνολο', 'άθροισμα', 'μέσος όρος', 'μεσος ορος'] },
  Hebrew: { anywhere: ['סה"כ', 'סה״כ', 'סך הכל', 'סכום', 'ממוצע'] },
  Hindi: { anywhere: ['कुल योग', 'महायोग', 'औसत'] },
  Hungarian: { anywhere: ['összesen', 'mindösszesen', 'összeg', 'végösszeg', 'átlag'] },
  Indonesian: { anywhere: ['jumlah', 'rata-rata'] },
  Italian: { anywhere: ['totale', 'totali', 'subtotale', 'somma', 'risultato'], alone: ['media'] },
  Japanese: { anywhere: ['合計', '総合計', '集計', '小計', '総計', '平均値'] },
  Korean: { anywhere: ['합계', '소계', '총계', '총합', '총합계', '요약', '평균'] },
  Persian: { anywhere: ['جمع کل', 'میانگین'] },
  Polish: { anywhere: ['razem', 'ogółem', 'łącznie', 'wynik', 'średnia'] },
  'Portuguese, Spanish': {
    anywhere: ['suma', 'totales', 'totais', 'resultado', 'promedio'],
    alone: ['soma', 'média', 'máx', 'mín'],
  },
  Romanian: { anywhere: ['sumă', 'medie'] },
  Russian: { anywhere: ['итог', 'итоги', 'итого', 'всего', 'сумма', 'среднее', 'результат'] },
  Thai: { anywhere: ['รวม', 'รวมทั้งหมด', 'ผลรวม', 'ผลรวมทั้งหมด', 'ค่าเฉลี่ย'] },
  Turkish: { anywhere: ['toplam', 'ortalama'] },
  Ukrainian: { anywhere: ['разом', 'загалом', 'всього', 'усього', 'підсумок', 'сума', 'середнє'] },
  Vietnamese: { anywhere: ['tổng cộng', 'trung bình'] },
};
