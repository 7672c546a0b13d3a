<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="256" columns="16">
 <image source="tiles.png" width="256" height="256"/>
 <tile id="47">
  <properties>
   <property name="left" type="float" value="0"/>
   <property name="right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="left" type="float" value="1"/>
   <property name="right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="left" type="float" value="0"/>
   <property name="right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="left" type="float" value="0.5"/>
   <property name="right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="left" type="float" value="1"/>
   <property name="right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="left" type="float" value="0.5"/>
   <property name="right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="left" type="float" value="0"/>
   <property name="right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="left" type="float" value="1"/>
   <property name="right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="left" type="float" value="0"/>
   <property name="right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="left" type="float" value="0.5"/>
   <property name="right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="left" type="float" value="1"/>
   <property name="right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="left" type="float" value="0.5"/>
   <property name="right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="left" type="float" value="0.3"/>
   <property name="right" type="float" value="0.3"/>
  </properties>
  <animation>
   <frame tileid="118" duration="140"/>
   <frame tileid="119" duration="140"/>
   <frame tileid="120" duration="140"/>
   <frame tileid="121" duration="140"/>
   <frame tileid="122" duration="140"/>
   <frame tileid="123" duration="140"/>
   <frame tileid="124" duration="140"/>
   <frame tileid="125" duration="140"/>
  </animation>
 </tile>
 <tile id="126">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="left" type="float" value="0.3"/>
   <property name="right" type="float" value="0.3"/>
  </properties>
 </tile>
</tileset>
