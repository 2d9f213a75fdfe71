<?xml version="1.0" encoding="UTF-8"?>
<part>
  <map id="america" name="From the Ozarks to the Atlantic">
    <hex-grid columns="15" rows="10" top="flat" low-columns="even" numbering="CCRR" omit="1505 1506 1507 1508 1509 1510 1410"/>
    <terrain id="clear" name="Clear" color="#ece6cb" default="true"/>
    <terrain id="mountain" name="Mountain" color="#b09a7c" spaces="0106 0206 0907 1004 1005 1006 1103 1104 1105 1108"/>
    <region id="trans-mississippi" name="Trans-Mississippi"
            spaces="0101 0102 0103 0104 0105 0106 0107 0108 0109 0110 0201 0202 0203 0204 0205 0206 0207 0208 0209 0210 0301
                    0302 0303 0304 0305 0306 0307 0308 0309 0310"/>
    <region id="west" name="West"
            spaces="0401 0402 0403 0404 0405 0406 0407 0408 0409 0410 0501 0502 0503 0504 0505 0506 0507 0508 0509 0510 0601
                    0602 0603 0604 0605 0606 0607 0608 0609 0610 0701 0702 0703 0704 0705 0706 0707 0708 0709 0710 0801 0802
                    0803 0804 0805 0806 0807 0808 0809 0810 0901 0902 0903 0904 0905 0906 0907 0908 0909 0910 1001 1002 1003
                    1004 1005 1006 1007 1008 1009 1010"/>
    <region id="east" name="East"
            spaces="1101 1102 1103 1104 1105 1106 1107 1108 1109 1110 1201 1202 1203 1204 1205 1206 1207 1208 1209 1210 1301
                    1302 1303 1304 1305 1306 1307 1308 1309 1310 1401 1402 1403 1404 1405 1406 1407 1408 1409 1501 1502 1503
                    1504"/>
    <!-- What is neither the North nor a border state is the South. -->
    <region id="north" name="The North"
            spaces="0101 0102 0103 0201 0202 0203 0301 0302 0303 0401 0402 0403 0501 0502 0503 0601 0602 0603 0701 0702 0703
                    0801 0802 0803 0901 0902 0903 1001 1002 1003 1101 1102 1103 1201 1202 1203 1301 1302 1303 1401 1402 1403
                    1501 1502 1503"/>
    <region id="border" name="Border states"
            spaces="0104 0204 0304 0404 0504 0604 0704 0804 0904 1004 1104 1204 1304 1404 1504 0105 0205 0305 0405 0505 0605
                    0705 0805 0905 1005"/>
    <region id="cities" name="Cities"
            spaces="0105 0207 0304 0403 0407 0409 0410 0501 0607 0704 0706 0803 0808 0905 0909 1007 1102 1204 1303 1306 1309
                    1401"/>
    <region id="sources" name="Supply sources" spaces="0207 0409 0501 0803 0909 1303 1306 1401"/>
    <feature id="river" name="The Mississippi" drawn="along" color="#4a90c4"
             edges="0303/0403 0304/0403 0304/0404 0305/0404 0305/0405 0306/0405 0306/0406 0307/0406 0307/0407 0308/0407
                    0308/0408 0309/0408 0309/0409 0310/0409 0310/0410"/>
    <feature id="rail" name="Railroad" drawn="across" color="#444444"
             edges="0501/0502/0503/0403 0501/0601/0702/0802/0803 0803/0903/1002/1102/1202/1302/1401 1302/1303/1203/1204
                    0803/0704/0705/0706/0707/0807/0808/0909 0407/0507/0607/0707 0407/0408/0409/0410
                    0808/0908/1007/1107/1206/1306 1306/1305/1304/1303 1306/1307/1308/1309"/>
    <space id="0501" name="Chicago"/>
    <space id="0403" name="Cairo"><set port="true"/></space>
    <space id="0803" name="Cincinnati"/>
    <space id="1102" name="Pittsburgh"/>
    <space id="1401" name="Philadelphia"><set port="true"/></space>
    <space id="1303" name="Washington"/>
    <space id="0304" name="St. Louis"><set port="true"/></space>
    <space id="0105" name="Springfield"/>
    <space id="0704" name="Louisville"/>
    <space id="0905" name="Lexington"/>
    <space id="1204" name="Harpers Ferry"/>
    <space id="0207" name="Little Rock"/>
    <space id="0407" name="Memphis"><set port="true"/></space>
    <space id="0409" name="Vicksburg"><set port="true"/></space>
    <space id="0410" name="New Orleans"><set port="true"/></space>
    <space id="0706" name="Nashville"/>
    <space id="0607" name="Corinth"/>
    <space id="0808" name="Chattanooga"/>
    <space id="0909" name="Atlanta"/>
    <space id="1007" name="Knoxville"/>
    <space id="1306" name="Richmond"/>
    <space id="1309" name="Wilmington"><set port="true"/></space>
  </map>
</part>
