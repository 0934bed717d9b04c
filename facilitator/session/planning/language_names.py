"""What other languages call ours, folded. Written by scripts/language_names.py."""

NAMES = {
    "en": """
        angielski|anglais|angles|anglescina|anglictina|anglisht|anglu|angol|bearla
        engels|engelsk|engelska|englanti|engleski|engleza|englisch|english|enska
        ingelesa|inggeris|inggris|ingilis|ingilizce|ingiriisi|ingles|inglese|inglise
        inglizcha|kiingereza|saesneg|tieng_anh|αγγλικα|англи|англииски|англиискии
        англиски|англіиская|англіиська|ағылшын_тілі|енглески|անգլերեն|אנגלית|الانجليزية
        انگریزی|انگلیسی|अंगरेजी|अङगरेजी|ইংরেজি|ஆஙகிலம|อังกฤษ|ინგლისური|영어|እንግሊዝኛ|英文
        英語|英语
    """,
    "es": """
        espagnol|espanhol|espanja|espanol|espanyol|gaztelania|hispaania|hiszpanski
        isbaanish|ispan|ispancha|ispanu|ispanyolca|kihispania|sbaeneg|sepanyol|spaans
        spaenska|spagnolo|spainnis|spanelstina|spanielcina|spaniola|spanisch|spanish
        spanjisht|spanjolski|spanscina|spansk|spanska|spanski|spanu|spanyol
        tieng_tay_ban_nha|ισπανικα|испан_тілі|испани|испански|испанскии|шпански
        іспанская|іспанська|իսպաներեն|ספרדית|اسپانیایی|الاسبانية|ہسپانوی|सपेनिश|सपेनी
        সপযানিশ|ஸபானிஷ|สเปน|ესპანური|스페인어|ስፓኒሽ|スヘイン語|西班牙文|西班牙语
    """,
    "fr": """
        faransiis|ffrangeg|fraincis|francais|frances|francese|franceza|francia
        francoscina|francouzstina|francu|francuski|francuzstina|frans|fransiz|fransizca
        fransk|franska|fransuzcha|frantsesa|franzosisch|french|frengjisht|kifaransa
        perancis|prancis|prancuzu|prantsuse|ranska|tieng_phap|γαλλικα|франц|француз_тілі
        французская|французскии|французька|француски|френски|ֆրանսերեն|צרפתית|الفرنسية
        فرانسوی|فرانسیسی|फरानसेली|फरेंच|ফরাসি|பிரெஞசு|ฝรังเศส|ფრანგული|프랑스어|ፈረንሳይኛ
        フランス語|法文|法语
    """,
    "de": """
        aleman|alemana|alemany|alemao|allemand|almaeneg|alman|almanca|deutsch|duits
        gearmainis|german|germana|gjermanisht|jarmal|jerman|kijerumani|nemacki|nemcina
        nemet|nemischa|nemscina|niemiecki|njemacki|saksa|tedesco|thyska|tieng_duc|tysk
        tyska|vacu|vokieciu|γερμανικα|герман|германски|немачки|немецкии|немски
        неміс_тілі|нямецкая|німецька|գերմաներեն|גרמנית|الالمانية|المانی|جرمن|जरमन|জারমান
        ஜெரமன|เยอรมัน|გერმანული|독일어|ጀርመንኛ|トイツ語|德文|德语
    """,
    "pt": """
        boortaqiis|kireno|portaingeilis|portekizce|portiwgaleg|portoghese|portugais
        portugal|portugalcha|portugalcina|portugali|portugalisht|portugalscina
        portugalska|portugalski|portugalstina|portugalu|portugees|portugesa|portugheza
        portugiesisch|portugis|portugisisk|portugisiska|portugues|portuguese|portuqal
        tieng_bo_dao_nha|πορτογαλικα|партугальская|португал|португал_тілі|португалски
        португальскии|португальська|պորտուգալերեն|פורטוגזית|البرتغالية|پرتغالی|پرتگالی
        पुरतगाली|पोरतुगी|পরতুগিজ|போரசசுகீஸ|โปรตเกส|პორტუგალიური|포르투갈어|ፖርቹጋልኛ
        ホルトカル語|葡萄牙文|葡萄牙语
    """,
    "it": """
        eidaleg|iodailis|itaalia|itali|italia|italiaans|italian|italiana|italiano
        italien|italienisch|italiensk|italienska|italiera|italijanscina|italijanski
        italisht|italska|italstina|italu|italyan|italyanca|kiitaliano|olasz|taliancina
        talijanski|talyaani|tieng_y|wloski|ιταλικα|итали|италиански|италијански
        итальян_тілі|итальянскии|італьянская|італіиська|իտալերեն|איטלקית|اطالوی
        الايطالية|ایتالیایی|इटालेली|इतालवी|ইতালীয|இததாலியன|อิตาลี|იტალიური|이탈리아어
        ጣሊያንኛ|イタリア語|意大利语|義大利文
    """,
    "pl": """
        boolish|kipolandi|lehce|lengyel|lenku|polacco|polaco|polainnis|poland|polish
        poljscina|poljski|polnisch|polonais|polones|poloneza|poloniera|polonisht|polsk
        polska|polski|polstina|polu|polyak|polyakcha|poola|pools|puola|pwyleg
        tieng_ba_lan|πολωνικα|полски|польская|польскии|польська|польш|поляк_тілі|пољски
        լեհերեն|פולנית|البولندية|لهستانی|پولش|पोलिश|पोलिस|পোলিশ|போலிஷ|โปแลนด์|პოლონური
        폴란드어|ፖሊሽኛ|ホーラント語|波兰语|波蘭文
    """,
    "uk": """
        kiukraini|oekraiens|tieng_ukraina|ucraineana|ucraines|ucrainis|ucraino|ucraniano
        ukrain|ukraina|ukraine|ukrainera|ukrainian|ukrainieciu|ukrainien|ukrainisch
        ukrainisht|ukrainsk|ukrainska|ukrainski|ukrainu|ukrajincina|ukrajinscina
        ukrajinski|ukrajinstina|ukran|ukrayna|ukraynaca|wcreineg|yukreeniyaan|ουκρανικα
        украин|украин_тілі|украински|украинскии|украінская|украінська|украјински
        ուկրաիներեն|אוקראינית|الاوكرانية|اوکراینی|یوکرینیايی|युकरेनी|यूकरेनियाई|ইউকরেনীয
        உகரைனியன|ยเครน|უკრაინული|우크라이나어|ዩክሬንኛ|ウクライナ語|乌克兰语|烏克蘭文
    """,
    "tr": """
        kituruki|tieng_tho_nhi_ky|torok|tuircis|turc|turca|turco|turecki|turectina|turgi
        turk|turkce|turki|turkiera|turkisch|turkish|turkiska|turkki|turks|turku|turqisht
        turscina|turski|tyrceg|tyrkisk|tyrkneska|τουρκικα|турецкии|турецька|турк|турски
        турэцкая|түрік_тілі|թուրքերեն|טורקית|التركية|ترکی|ترکی_استانبولی|टरकिश|तुरकी
        তুরকি|துருககிஷ|ตรกี|თურქული|튀르키예어|ቱርክኛ|トルコ語|土耳其文|土耳其语
    """,
    "ar": """
        araabia|arab|araba|arabcina|arabe|arabeg|arabia|arabic|arabiera|arabies|arabisch
        arabisht|arabisk|arabiska|arabo|arabscina|arabski|arabstina|arabu|araibis|arapca
        arapski|carabi|kiarabu|tieng_a_rap|ərəb|αραβικα|араб|араб_тілі|арабская|арабски
        арабскии|арабська|арапски|արաբերեն|ערבית|العربية|عربی|अरबी|আরবি|அரபிக|อาหรับ
        არაბული|아랍어|ዓረብኛ|アラヒア語|阿拉伯文|阿拉伯语
    """,
    "zh": """
        chinees|chines|chinese|chinesisch|chineza|chino|chinois|chinski|cin|cina|cince
        cinese|cinstina|hiina|kichina|kiina|kinai|kinesisk|kinesiska|kineski|kinezisht
        kiniesu|kinu|kinverska|kitajscina|shinees|sinis|tieng_trung|tionghoa|tsieineeg
        txinera|xines|xitoy|κινεζικα|кинески|китаиски|китаискии|китаиська|кітаиская
        хятад|қытаи_тілі|չինարեն|סינית|الصينية|چینی|चिनियाँ|चीनी|চীনা|சீனம|จีน|ჩინური
        중국어|ቻይንኛ|中国語|中文
    """,
    "ja": """
        giapponese|jaapani|jabaaniis|japan|japaneeg|japanese|japani|japanisch|japannees
        japans|japansk|japanska|japanski|japanu|japonais|japonca|japoncina|japones
        japoneza|japoniera|japonisht|japonscina|japonski|japonstina|japonu|jepang|jepun
        kijapani|seapainis|tieng_nhat|xapones|yapon|ιαπωνικα|жапон_тілі|япон|японская
        японски|японскии|японська|јапански|јапонски|ճապոներեն|יפנית|اليابانية|جاپانی
        ژاپنی|जापानी|জাপানি|ஜாபபனீஸ|ญีปน|იაპონური|일본어|ጃፓንኛ|日文|日本語|日语
    """,
}
