<?xml version="1.0" encoding="UTF-8"?>
<part>
  <map id="rivers" name="Between the Rivers">
    <hex-grid columns="9" rows="7" top="pointed" numbering="rC"/>
    <terrain id="clear" default="true"/>
    <terrain id="mountain" spaces="C6 D6 E7"/>
    <region id="trans-mississippi" spaces="A1 A2 B1 B2 C1 C2 D1 D2 E1 E2 F1 F2 G1 G2"/>
    <region id="west" spaces="A3 A4 A5 A6 B3 B4 B5 B6 C3 C4 C5 C6 D3 D4 D5 D6 E3 E4 E5 E6 F3 F4 F5 F6 G3 G4 G5 G6"/>
    <region id="east" spaces="A7 A8 A9 B7 B8 B9 C7 C8 C9 D7 D8 D9 E7 E8 E9 F7 F8 F9 G7 G8 G9"/>
    <region id="north" spaces="A1 A2 A3 A4 A5 A6 A7 A8 A9 B1 B2 B3 B4 B5 B6 B7 B8 B9"/>
    <region id="border" spaces="C1 C2 C3 C4 C5 C6 C7 C8 C9 D4 D5"/>
    <region id="cities" name="Cities" spaces="A3 A8 B6 C3 C8 D5 E6 F1 F3 F8 G6"/>
    <region id="sources" name="Supply sources" spaces="A3 A8 F1 F3 F8"/>
    <feature id="river" drawn="along" edges="A2/A3 B2/B3 C2/C3 D2/D3 E2/E3 F2/F3 G2/G3"/>
    <feature id="rail" drawn="across" edges="A3/A4/A5/A6/A7/A8/B8/C8/D8/E8/F8 A5/B5/C5/D5/E5/E6/F6/G6 F3/F4/F5/F6/F7/F8"/>
    <space id="A3" name="Alton"><set port="true"/></space>
    <space id="A8" name="Harrisburg"/>
    <space id="B6" name="Wheeling"/>
    <space id="C3" name="Paducah"><set port="true"/></space>
    <space id="C8" name="Frederick"/>
    <space id="D5" name="Bowling Green"/>
    <space id="F1" name="Camden"/>
    <space id="F3" name="Natchez"><set port="true"/></space>
    <space id="E6" name="Bristol"/>
    <space id="F8" name="Petersburg"/>
    <space id="G6" name="Macon"/>
    <box id="prisoners" name="Prisoners"/>
  </map>
</part>
