# Finnish. Model-translated from en.yaml; no native speaker has checked it.

kinds:
  figure: {name: Kuva, short: Kuva, reference: "kuva {number}"}
  table: {name: Taulukko, short: Taulukko, reference: "taulukko {number}"}
  equation: {name: Yhtälö, reference: "yhtälö ({number})"}
  heading: {name: Osio, reference: "”{number}”"}
  definition: {name: Määritelmä, reference: "määritelmä {number}"}
  theorem: {name: Lause, reference: "lause {number}"}
  lemma: {name: Lemma, reference: "lemma {number}"}
  corollary: {name: Seuraus, reference: "seuraus {number}"}
  proposition: {name: Propositio, reference: "propositio {number}"}
  conjecture: {name: Konjektuuri, reference: "konjektuuri {number}"}
  example: {name: Esimerkki, reference: "esimerkki {number}"}
  exercise: {name: Tehtävä, reference: "tehtävä {number}"}
  remark: {name: Huomautus, reference: "huomautus {number}"}
  solution: {name: Ratkaisu, reference: "ratkaisu {number}"}
  proof: {name: Todistus, reference: "todistus {number}"}
  algorithm: {name: Algoritmi, reference: "algoritmi {number}"}
  note: {name: Lisätieto, reference: "lisätieto {number}"}
  tip: {name: Vinkki, reference: "vinkki {number}"}
  important: {name: Tärkeää, reference: "tärkeä huomautus {number}"}
  warning: {name: Varoitus, reference: "varoitus {number}"}
  caution: {name: Huomio, reference: "huomio {number}"}
numbered: "{kind} {number}"
elsewhere: "{reference} artikkelissa ”{term}”"
caption: "{kind} {number}."

punctuation:
  comma: ", "
  quoted: "”{text}”"
  quoted_within: "’{text}’"
date: "{day}. {month} {year}"

translation:
  languages: Kielet
  untranslated: "Ei käännetty. Avaa alkuperäisen artikkelin ({language})."
  behind: Tämä käännös ei ole ajan tasalla.
  original: "Alkuperäinen artikkeli on {term}."

undrawn:
  no_tex: Tämä kuva vaatii TeXin.
  not_made: Kuvaa ei luotu.

sweep:
  equals: "{label}\u00a0=\u00a0{value}"
  shown: (Kuvassa {setting}.)
  play: "Toista: {label}"
  pause: "Keskeytä: {label}"
  failed: Muita kuvia ei voitu ladata.
  try: Näet muut asetukset suorittamalla kutsun {call} haluamallasi arvolla.
  try_script: Näet muut asetukset muuttamalla skriptin kohtaa start= tai lisäämällä siihen kutsun {call}.

readiness:
  criteria:
    summary: oma tiivistelmä
    date: päivämäärä
    citation: lähdeviite
    see_also: ristiviittaus
    checks: demo tarkistuksineen
    figure: kuva
    alt_text: vaihtoehtoinen teksti
    computed: ei käsin kirjoitettuja tuloksia

quantities:
  range: "{first} – {last}"
  pair: "{first} ja {last}"

calculator:
  title: Laskin
  undefined: ei määritelty
  worked_example: Laskuesimerkki
  needs_number: "{label}: anna luku."
  at_least: "{label}: arvon on oltava vähintään {bound}."
  at_most: "{label}: arvo saa olla enintään {bound}."
  whole: "{label}: arvon on oltava kokonaisluku."
  ambiguous: "{label}: {typed} voidaan lukea kahdella tavalla. Kirjoita {large} tai {small}."
  no_result: "{label} ei ole määritelty: {reason}."
  reasons:
    division: jako nollalla
    root: negatiivisen luvun juuri
    logarithm: nollan tai negatiivisen luvun logaritmi
    arc: millään kulmalla ei ole tätä siniä tai kosinia
    tangent: suoran kulman tangentti
    too_large: jokin luku on liian suuri

site:
  skip: Siirry tekstiin
  navigation: Sivusto
  isbn: ISBN {isbn}
  latex_source: LaTeX-lähdekoodi
  used_by: Käytössä artikkeleissa

search:
  label: Hae sanakirjasta
  placeholder: Hae
  results: Tulokset
  none: Ei artikkeleita
  found: {one: "{count} tulos", other: "{count} tulosta"}
  best: "{shown} parasta {count} tuloksesta"
  more: Näytä lisää
  nearest: Mikään artikkeli ei vastaa hakua. Tässä ovat lähimmät.
  browse: Selaa kaikkia termejä
  searching: Haetaan…
  failed: Hakua ei voitu ladata.
  incomplete: Osaa tekstistä ei voitu ladata, joten tuloksia voi puuttua.
  retry: Yritä uudelleen
  kind: {symbol: Symboli, demo: Demo}

front:
  title: Aloita tästä
  terms: {one: Ainoa termi, other: "Kaikki {count} termiä"}
  book: Kirja (PDF)
  cite: Viittaa
  reading_path: Lukupolku
  reading_paths: Lukupolut
  more: {one: "{terms} ja {count} muu", other: "{terms} ja {count} muuta"}
  cite_heading: Viittaa tähän sanakirjaan
  for_programs: Ohjelmille

terms:
  title: Kaikki termit
  navigation: Kirjaimet ja luokat
  by_category: Luokittain
  no_category: Muut
  see: ks. {term}

path:
  name: Lukupolku
  step: "{number}/{count}"
  previous: Edellinen vaihe
  next: Seuraava vaihe
  end: Polun loppu

preview:
  place: "{script}, rivi {line}"
  cell: "{script}, solu {cell}"
  to_entry: Avaa artikkeli
  to_code: Avaa demo
  to_place: Siirry kohtaan

entry:
  synonyms: myös {names}
  sense: "{term} ({sense})"
  draft: Luonnos, ei julkaistu
  see_also: Katso myös
  pdf: PDF
  cite: Viittaa tähän artikkeliin
  authors: "Teksti: {names}"
  updated: Päivitetty {date}
  suggest: Ehdota korjausta
  edit: Muokkaa tätä artikkelia
  correction_title: "Korjaus: {term}"
  correction_body: "Koskee kohdetta {source}:"
  readiness: Valmiusaste {score}/100
  unmet: "ei täyty: {criterion}"
  lead_alt: Demon piirtämä kuva
  lead_caption: Kuvan on piirtänyt demo {script}, joka laskee tämän artikkelin tulokset uudelleen.
  contents: Tällä sivulla
  section_link: Linkki tähän osioon
  value_title: Laskettu skriptin {script} lohkossa {block}
  block_title: Skriptin {script} lohko, joka laskee tämän
  figure_alt: "{kind} {number}"
  drawn_by: Piirretty skriptillä {script}
  printed: tulostaa
  notes: Alaviitteet
  back: Takaisin tekstiin
  references: Lähteet
  neighbourhood: Lähikäsitteet
  links_here: Tähän viittaavat artikkelit
  links_to: Artikkelit, joihin tämä viittaa
  download: Lataa
  tex: pelkkä LaTeX
  zip: LaTeX ja kuvat
  neighbours: Viereiset artikkelit
  previous: Edellinen
  next: Seuraava

cite:
  format: Muoto
  copy: Kopioi
  copied: Kopioitu
  selected: Valittu

demos:
  title: Demot
  about: >-
    Nämä skriptit laskevat artikkelien luvut ja piirtävät niiden kuvat. Jokaisen voi lukea lohko
    kerrallaan tai suorittaa muistikirjana.
  none: Tässä sanakirjassa ei ole demoja.

demo:
  kind: Python-demo
  colab: Avaa Colabissa
  notebook: Lataa muistikirja
  script: Lataa skripti
  how: Skripti on zip-tiedostossa. Pura se ja suorita {command}, tai lataa pelkkä {file}.
  helper: Skriptin käyttämä apumoduuli.
  values: Arvot JSON-muodossa
  versions: "Suoritusympäristö: {versions}"
  checks: Läpäistyt tarkistukset
  figure_alt: Kuva ”{name}”, jonka yllä oleva koodi piirtää
  carried: Latauksissa on mukana
  lacking: Latauksista puuttuu

notebook:
  title: "Demo: {name}"
  how: >-
    Suorita solut alusta alkaen, muuta sitten jotakin ja katso, mitä tapahtuu. Ensimmäinen solu
    tekee kaikki valmistelut, eikä sitä tarvitse lukea.
  versions: Julkaistut tulokset on laskettu ympäristössä {versions}.
  too_large: >-
    Nämä tiedostot ovat liian suuria muistikirjaan. Hae ne sanakirjan lähdetiedostoista ja tallenna
    ne muistikirjan kansioon näillä nimillä:
  private: >-
    Demo lukee näitä tiedostoja, jotka ovat yksityisiä ja julkaisemattomia. Jos sinulla on ne,
    tallenna ne muistikirjan kansioon näillä nimillä:
  opaque: >-
    Tämä demo teettää osan työstä toisella ohjelmalla tai käännetyllä kirjastolla. Tiedostot, joita
    vain ne lukevat, voivat puuttua.
  reasons: {too_large: liian suuri, private: yksityinen}
  missing: "{path} ({reason})"
  setup: "Valmistelu: demon apumoduulit, data ja kuvaajien tyyli"
  cell:
    fetch: Tallenna {files} tämän muistikirjan kansioon ja suorita tämä solu uudelleen.
    published: "(julkaistu arvo: {value})"
    false_check: "ei enää päde: {claim}"

zip:
  how: Nämä komennot tulostavat demon arvot ja tallentavat sen kuvat kansioon {folder}.
  stand_in: Kansiossa headword ovat skriptin kutsumat muutamat funktiot sekä kuvaajien tyyli.
  missing: "Nämä tiedostot eivät ole mukana. Jos sinulla on ne, tallenna ne tänne näillä nimillä:"
  run:
    true_check: "tarkistettu: {claim}"
    saved: tallennettu {file}
    absent: Tallenna {files} purettuun kansioon ja suorita skripti uudelleen.

downloads:
  on_disk: >-
    Tämä sivu avattiin levyltä, eikä tämä selain lataa sieltä tiedostoja. Tiedosto on jo sinulla.
    Kopioi se täältä:
  show: Näytä tiedosto

notation:
  title: Merkinnät
  about: >-
    Kaikissa artikkeleissa käytetään samoja symboleja. Voit käyttää niitä omassa tekstissäsi
    tallentamalla paketin samaan kansioon ja kirjoittamalla {command}.
  download: Lataa {file}
  none: Tämä sanakirja ei määrittele omia symboleja.
  symbol: Symboli
  meaning: Merkitys
  macro: Makro
  used_in: "Käytössä: {terms}"
  used_in_many: Käytössä {count} artikkelissa
  package: Teoksen ”{title}” merkinnät. Ota ne käyttöön komennolla {command}.
  left_out: "{macro} on jätetty pois: se sisältää muutakin kuin matematiikkaa."

moved:
  title: Siirretty
  text: Tämä artikkeli on nyt {term}.

editions:
  title: Laitokset
  archived: "Tämä sivu on arkistoitu ({edition}) eikä enää muutu."
  current: Siirry nykyiseen versioon
  about: Tämä sivusto voi muuttua, arkistoitu laitos ei. Viittaa siksi johonkin näistä.
  lasting: Pysyvä osoite
  same: Sama teksti, samat luvut ja kuvat kuin tässä
  changed: Artikkeli on sittemmin muuttunut
  gone: Tämä sivu ei ole nykyisessä sanakirjassa. Se on näissä arkistoiduissa laitoksissa.
  please_cite: Jos käytät tätä sanakirjaa, viittaa siihen seuraavasti.

unbuilt:
  title: Sivua ei ole vielä luotu
  text: Luo tämä sivu suorittamalla seuraava komento sanakirjan kansiossa ja lataa sivu sitten uudelleen.
  checkout: Itse headword-ohjelman työkopiossa vastaava komento on {command}.

markdown:
  see_also: "Katso myös: {terms}."

llms:
  about: "{count} termin sanakirja."
  terms: Termit
  optional: Optional
  data: "{link}: kaikki termit datana"

print:
  synonyms: "Myös: {names}"
  updated: "Päivitetty\u00a0{date}"
  drawn_by: "Kuvan lähdekoodi: {scripts}"

book:
  editors: Toim. {names}
  preface: Esipuhe
  contents: Sisällys
  notation: Merkinnät
  bibliography: Kirjallisuus
  index: Hakemisto
  see: ks.

names:
  pair: "{first} ja {last}"
  series: "{first} ja {last}"
  et_al: "{first} ym."
  series_et_al: "{first} ym."

edition:
  ordinal: "{number}."
  long: {named: "{edition} painos", numbered: "laitos {edition}"}
  short: {named: "{edition} p.", numbered: "laitos {edition}"}

reference:
  no_date: ei pvm.
  editors: toim.
  translators: käänt.
  in_book: Teoksessa {book}
  in_edited_book: Teoksessa {editors}, {book}
  issue: nro {number}
  version: versio {number}
  volume: osa {number}
  chapter: luku {number}
  page: s. {pages}
  pages: s. {pages}
  number: "[{number}]"
  genres:
    phdthesis: Väitöskirja
    mastersthesis: Maisterintutkielma
    thesis: Opinnäytetyö
    techreport: Tekninen raportti
    report: Raportti
    resreport: Tutkimusraportti
    patent: Patentti

citation:
  in_text:
    whole: "({works})"
    parts: "{first}, {last}"
    works: "{first}; {last}"
  quoted: "”{title}”{mark}"
  bibtex:
    retrieved: viitattu {date}
  apa:
    pair: "{first} & {last}"
    series: "{first} & {last}"
    date: "{day}. {month} {year}"
    retrieved: Haettu {date}.
    retrieved_from: Haettu {date} osoitteesta {link}
  mla:
    editors: "{names}, toim."
    accessed: Viitattu {day}. {month} {year}
  chicago:
    editors: "{names}, toim."
    accessed: Viitattu {day}. {month} {year}
  ieee:
    in_book: "{title} teoksessa {book}"
    accessed: "Viitattu: {day}. {month} {year}."
    online: "[Verkossa]. Saatavissa: {link}"
  edited_by: toim. {names}
  edited_by_sentence: Toim. {names}

months:
  first_day: "1"
  full:
    {1: tammikuuta, 2: helmikuuta, 3: maaliskuuta, 4: huhtikuuta, 5: toukokuuta, 6: kesäkuuta,
     7: heinäkuuta, 8: elokuuta, 9: syyskuuta, 10: lokakuuta, 11: marraskuuta, 12: joulukuuta}
  mla:
    {1: tammik., 2: helmik., 3: maalisk., 4: huhtik., 5: toukok., 6: kesäk.,
     7: heinäk., 8: elok., 9: syysk., 10: lokak., 11: marrask., 12: jouluk.}
  ieee:
    {1: tammik., 2: helmik., 3: maalisk., 4: huhtik., 5: toukok., 6: kesäk.,
     7: heinäk., 8: elok., 9: syysk., 10: lokak., 11: marrask., 12: jouluk.}
