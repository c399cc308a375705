<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="hamlet" tilewidth="48" tileheight="48" tilecount="552" columns="24">
 <image source="hamlet.png" width="1152" height="1104"/>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="400"/>
   <frame tileid="25" duration="400"/>
   <frame tileid="49" duration="400"/>
   <frame tileid="73" duration="400"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="400"/>
   <frame tileid="26" duration="400"/>
   <frame tileid="50" duration="400"/>
   <frame tileid="74" duration="400"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="400"/>
   <frame tileid="27" duration="400"/>
   <frame tileid="51" duration="400"/>
   <frame tileid="75" duration="400"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="400"/>
   <frame tileid="28" duration="400"/>
   <frame tileid="52" duration="400"/>
   <frame tileid="76" duration="400"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="400"/>
   <frame tileid="29" duration="400"/>
   <frame tileid="53" duration="400"/>
   <frame tileid="77" duration="400"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="400"/>
   <frame tileid="30" duration="400"/>
   <frame tileid="54" duration="400"/>
   <frame tileid="78" duration="400"/>
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="400"/>
   <frame tileid="31" duration="400"/>
   <frame tileid="55" duration="400"/>
   <frame tileid="79" duration="400"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="400"/>
   <frame tileid="32" duration="400"/>
   <frame tileid="56" duration="400"/>
   <frame tileid="80" duration="400"/>
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="400"/>
   <frame tileid="33" duration="400"/>
   <frame tileid="57" duration="400"/>
   <frame tileid="81" duration="400"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="400"/>
   <frame tileid="34" duration="400"/>
   <frame tileid="58" duration="400"/>
   <frame tileid="82" duration="400"/>
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="400"/>
   <frame tileid="35" duration="400"/>
   <frame tileid="59" duration="400"/>
   <frame tileid="83" duration="400"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="400"/>
   <frame tileid="36" duration="400"/>
   <frame tileid="60" duration="400"/>
   <frame tileid="84" duration="400"/>
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="400"/>
   <frame tileid="37" duration="400"/>
   <frame tileid="61" duration="400"/>
   <frame tileid="85" duration="400"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="400"/>
   <frame tileid="38" duration="400"/>
   <frame tileid="62" duration="400"/>
   <frame tileid="86" duration="400"/>
  </animation>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="400"/>
   <frame tileid="39" duration="400"/>
   <frame tileid="63" duration="400"/>
   <frame tileid="87" duration="400"/>
  </animation>
 </tile>
 <tile id="263">
  <animation>
   <frame tileid="263" duration="400"/>
   <frame tileid="287" duration="400"/>
   <frame tileid="311" duration="400"/>
  </animation>
 </tile>
 <tile id="317">
  <animation>
   <frame tileid="317" duration="400"/>
   <frame tileid="335" duration="400"/>
   <frame tileid="453" duration="400"/>
  </animation>
 </tile>
 <tile id="414" type="tree">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="32" height="36"/>
  </objectgroup>
 </tile>
 <tile id="417" type="tree">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="32" height="36"/>
  </objectgroup>
 </tile>
 <tile id="425" type="tree">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="32" height="36"/>
  </objectgroup>
 </tile>
 <tile id="428" type="tree">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="32" height="36"/>
  </objectgroup>
 </tile>
 <tile id="430">
  <animation>
   <frame tileid="430" duration="400"/>
   <frame tileid="438" duration="400"/>
   <frame tileid="440" duration="400"/>
  </animation>
 </tile>
 <tile id="431">
  <animation>
   <frame tileid="431" duration="400"/>
   <frame tileid="439" duration="400"/>
   <frame tileid="441" duration="400"/>
  </animation>
 </tile>
 <tile id="448" type="floor"/>
 <tile id="449" type="floor"/>
 <tile id="450" type="floor"/>
 <tile id="454">
  <animation>
   <frame tileid="454" duration="400"/>
   <frame tileid="462" duration="400"/>
   <frame tileid="464" duration="400"/>
  </animation>
 </tile>
 <tile id="455">
  <animation>
   <frame tileid="455" duration="400"/>
   <frame tileid="463" duration="400"/>
   <frame tileid="465" duration="400"/>
  </animation>
 </tile>
 <tile id="456" type="cart"/>
 <tile id="457" type="cart"/>
 <tile id="458" type="cart"/>
 <tile id="459" type="cart"/>
 <tile id="460" type="cart"/>
 <tile id="461" type="cart"/>
 <tile id="466" type="floor"/>
 <tile id="467" type="floor"/>
 <tile id="468" type="floor"/>
 <tile id="469" type="floor"/>
 <tile id="470" type="floor"/>
 <tile id="471" type="floor"/>
 <tile id="478">
  <animation>
   <frame tileid="478" duration="400"/>
   <frame tileid="486" duration="400"/>
   <frame tileid="488" duration="400"/>
  </animation>
 </tile>
 <tile id="479">
  <animation>
   <frame tileid="479" duration="400"/>
   <frame tileid="487" duration="400"/>
   <frame tileid="489" duration="400"/>
  </animation>
 </tile>
 <tile id="480" type="cart"/>
 <tile id="481" type="cart"/>
 <tile id="482" type="cart"/>
 <tile id="483" type="cart"/>
 <tile id="484" type="cart"/>
 <tile id="485" type="cart"/>
 <tile id="490" type="floor"/>
 <tile id="491" type="floor"/>
 <tile id="492" type="floor"/>
 <tile id="493" type="floor"/>
 <tile id="494" type="floor"/>
 <tile id="495" type="floor"/>
 <tile id="504">
  <animation>
   <frame tileid="504" duration="400"/>
   <frame tileid="505" duration="400"/>
   <frame tileid="506" duration="400"/>
  </animation>
 </tile>
 <tile id="507" type="hedge"/>
 <tile id="508" type="hedge"/>
 <tile id="511" type="flowers"/>
 <tile id="512" type="flowers"/>
 <tile id="513" type="flowers"/>
 <tile id="520" type="crop"/>
 <tile id="521" type="crop"/>
 <tile id="522" type="crop"/>
 <tile id="523" type="crop"/>
 <tile id="524" type="flowers"/>
 <tile id="528" type="fence"/>
 <tile id="529" type="fence"/>
 <tile id="530" type="fence"/>
 <tile id="531" type="fence"/>
 <tile id="532" type="fence"/>
 <tile id="533" type="fence"/>
 <tile id="534" type="fence"/>
 <tile id="535" type="fence"/>
 <tile id="536" type="fence"/>
 <tile id="537" type="fence"/>
 <tile id="538" type="fence"/>
 <tile id="539" type="fence"/>
 <tile id="540" type="fence"/>
 <tile id="541" type="fence"/>
 <tile id="542" type="fence"/>
 <wangsets>
  <wangset name="water" type="corner" tile="15">
   <wangcolor name="water" color="#4f9fc4" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="11" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="path" type="corner" tile="111">
   <wangcolor name="path" color="#d2b47e" tile="-1" probability="1"/>
   <wangtile tileid="97" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="98" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="100" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="103" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="104" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="105" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="106" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="107" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="108" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="cobbles" type="corner" tile="135">
   <wangcolor name="cobbles" color="#b5ad9c" tile="-1" probability="1"/>
   <wangtile tileid="121" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="122" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="123" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="124" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="125" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="127" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="128" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="129" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="130" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="131" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="132" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="133" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="soil" type="corner" tile="159">
   <wangcolor name="soil" color="#7d5a3a" tile="-1" probability="1"/>
   <wangtile tileid="145" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="146" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="147" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="148" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="149" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="150" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="151" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="153" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="154" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="155" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="156" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="157" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="meadow" type="corner" tile="183">
   <wangcolor name="meadow" color="#6f9f4a" tile="-1" probability="1"/>
   <wangtile tileid="169" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="170" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="171" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="172" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="173" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="174" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="175" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="176" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="177" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="178" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="179" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="180" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="181" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="182" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="183" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
