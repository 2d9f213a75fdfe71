<?xml version="1.0" encoding="UTF-8"?>
<part>
  <map id="coast" name="The Selmark Coast" image="map.svg">
    <hex-grid columns="22" rows="16" x="84" y="78" width="72" height="83"/>
    <terrain id="clear" name="Clear" color="#eee5c3" default="true"/>
    <terrain id="woods" name="Woods" color="#a9b877"
             spaces="0107 0108 0113 0114 0207 0213 0510 0511 0512 0610 0611 0711 0906 0907 0908 1007 1312 1411 1510 1511 1610
                     1710 1911 1912 1913 2006 2011 2012 2106 2107 2207"/>
    <terrain id="hills" name="Hills" color="#dcc48e"
             spaces="0216 0315 0316 0414 0415 0507 0514 0606 0607 0608 0613 0707 0708 0714 0814 0911 0912 0913 1010 1111 1211
                     1212 1213 1314 1414 1514 1607 1614 1703 1706 1707 1708 1714 1715 1802 1806 1814 1815 1816 1916 2113 2212
                     2213 2214"/>
    <terrain id="mountains" name="Mountains" color="#b99a72"
             spaces="0416 0515 0516 0614 0615 0616 0715 0716 0815 0816 0914 0915 0916 1011 1012 1013 1014 1015 1016 1112 1113
                     1114 1115 1116 1214 1215 1216 1315 1316 1415 1416 1515 1516 1615 1616 1716"/>
    <terrain id="marsh" name="Marsh" color="#c5d5b9" spaces="1004 1105 1106 1107 1205 1206 1207 1305 1306 1404"/>
    <terrain id="town" name="Town" color="#d9c3a5" spaces="0205 0209 0808 0813 1005 1808 2110"/>
    <terrain id="city" name="City" color="#c9a08a" spaces="0704 1309 1505 1612 2003"/>
    <terrain id="sea" name="Sea" color="#a8c8d6"
             spaces="0101 0102 0103 0104 0201 0202 0203 0301 0302 0303 0304 0401 0402 0403 0404 0501 0502 0503 0504 0601 0602
                     0603 0701 0702 0703 0801 0802 0901 0902 0903 1001 1002 1003 1101 1102 1103 1104 1201 1202 1203 1204 1301
                     1302 1303 1304 1401 1402 1403 1501 1502 1503 1504 1601 1602 1603 1701 1702 1801 1901 1902 2001 2002 2101
                     2102 2103 2201 2202 2203"/>
    <feature id="river" name="River" drawn="along" color="#4a90c4"
             edges="1205/1305 1205/1306 1206/1306 1206/1307 1206/1207 1107/1207 1108/1207 1208/1207 1208/1308 1208/1309
                    1209/1309 1209/1310 1209/1210 1110/1210 1111/1210 1211/1210 1211/1311 1312/1311 1312/1411 1312/1412
                    1313/1412 1313/1413 1313/1314 1213/1314 1214/1314 1802/1903 1803/1903 1803/1904 1804/1904 1804/1905
                    1804/1805 1705/1805 1706/1805 1806/1805 1806/1906"/>
    <feature id="road" name="Road" drawn="across" color="#a5482f"
             edges="0106/0205/0306/0405/0505/0604/0704/0804/0905/1005/1106/1206/1306
                    1306/1405/1505/1604/1704/1804/1904/2003/2104/2204
                    0110/0209/0310/0409/0509/0609/0709/0808/0909/1009/1109/1208/1309
                    1309/1409/1509/1609/1709/1808/1909/2009/2110/2210
                    0205/0206/0307/0308/0309/0209/0210/0311/0312/0412/0513/0612/0713
                    0713/0813/0913/1013/1113/1212/1313/1413/1513/1612/1712/1811/1810 1810/1809/1808/1807/1907/1906/1905/1904
                    0704/0705/0805/0806/0807/0808/0809/0810/0811/0812/0813/0814/0915 0915/0916
                    1505/1506/1406/1407/1408/1309/1310/1410/1511/1611/1612"/>
    <feature id="bridge" name="Bridge" drawn="across" edges="1206/1306 1804/1904 1208/1309 1313/1413"/>
    <region id="west-roads" name="the west roads" spaces="0106 0110"/>
    <region id="east-roads" name="the east roads" spaces="2204 2210"/>
    <region id="south-road" name="the south road" spaces="0916"/>
    <space id="0205" name="Zelm"/>
    <space id="0209" name="Drovna"/>
    <space id="0704" name="Skarhaven"/>
    <space id="0808" name="Ferrow"/>
    <space id="0813" name="Istel"/>
    <space id="1005" name="Dunmere"/>
    <space id="1309" name="Aldbruck"/>
    <space id="1505" name="Vessing"/>
    <space id="1612" name="Hollin"/>
    <space id="1808" name="Mellick"/>
    <space id="2003" name="Kelsund"/>
    <space id="2110" name="Ostrey"/>
    <box id="orvanian-reserve" name="Orvanian Reserve" x="196" y="1532"/>
    <box id="selmark-reserve" name="Selmark Reserve" x="1132" y="1532"/>
    <box id="armoured-corps" name="Armoured Corps" x="1484" y="1532"/>
  </map>
</part>
