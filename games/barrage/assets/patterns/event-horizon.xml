<?xml version="1.0"?>
<!-- Event Horizon: what is thrown out falls back through. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>16+16*$rank</times><action>
        <fire><direction type="sequence">360/(16+16*$rank)</direction><speed>2.4</speed><bullet label="rice-pink"><action>
          <changeSpeed><speed>0</speed><term>70</term></changeSpeed>
          <wait>74</wait>
          <changeDirection><direction type="relative">170</direction><term>2</term></changeDirection>
          <wait>2</wait>
          <changeSpeed><speed>1.5</speed><term>60</term></changeSpeed>
        </action></bullet></fire>
      </action></repeat>
      <wait>46-14*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">17</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>3+4*$rank</times><action>
        <fire><direction type="sequence">360/(3+4*$rank)</direction><speed>1.1</speed><bullet label="pellet-blue"/></fire>
      </action></repeat>
      <wait>20-6*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
